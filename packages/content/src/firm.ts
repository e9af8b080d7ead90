import { sampleName } from './brand';
import { claims, type Claim } from './claims';
import type { Values } from './field';
import { isSame } from './patch';
import { reword } from './reword';
import {
  findSection,
  listServiceIds,
  readSection,
  serviceSectionName,
  type Brand,
  type Patches,
  type Sections,
} from './sections';
import { serviceIds, type ReadyServiceId, type ServiceId } from './service-ids';
import type { Service } from './types';
import { sampleFirm, type Firm } from './wording';

/** Each completes "we test your". */
const targets: Readonly<Record<string, string | undefined>> = {
  'cloud-penetration-testing': 'cloud accounts',
  'container-penetration-testing': 'containers',
  'ai-ml-penetration-testing': 'AI systems',
  'api-penetration-testing': 'APIs',
  'application-penetration-testing': 'web applications',
  'network-penetration-testing': 'networks',
  'mobile-app-penetration-testing': 'mobile apps',
  'source-code-security-review': 'source code',
  'red-team-exercises': 'defenses',
  'hardware-iot-penetration-testing': 'devices',
  'social-engineering-testing': 'staff awareness',
} satisfies Record<ServiceId | ReadyServiceId, string>;

/** Gives a section as this firm's visitors read it, and says where that differs from what is stored. */
export function rewordSection(name: string, patches: Patches, firm: Firm): ReturnType<typeof reword> {
  const stored = readSection(name, patches);
  const section = findSection(name);
  return section ? reword(section.field, stored, section.shipped, firm) : { value: stored, rewordings: [] };
}

/** Lists the claims that a section's shipped words make while those claims are on. */
export function listClaimsMade(name: string, patches: Patches, firm: Firm): Claim[] {
  const read = (has: Firm['has']): Values => rewordSection(name, patches, { ...firm, has }).value;
  // A claim that no wording asks about cannot change the words.
  const asked = new Set<string>();
  const whole = read((id) => Boolean(asked.add(id)));
  return claims.filter(
    (claim) =>
      asked.has(claim.id) &&
      !isSame(
        read((id) => id !== claim.id),
        whole,
      ),
  );
}

/** A shipped text that stands in for the name or the summary gives way once the owner has written their own. */
function readService(id: string, patches: Patches, firm: Firm): Service {
  const name = serviceSectionName(id);
  const service = { ...rewordSection(name, patches, firm).value, id } as Service;
  const isOwn = (field: keyof Service): boolean => patches[name]?.[field] !== undefined;
  const unlessOutdated = (field: 'shortTitle' | 'metaDescription' | 'question', by: keyof Service): string =>
    isOwn(by) && !isOwn(field) ? '' : service[field];
  return {
    ...service,
    shortTitle: unlessOutdated('shortTitle', 'title') || service.title,
    metaDescription: unlessOutdated('metaDescription', 'description'),
    question: unlessOutdated('question', 'description'),
  };
}

/**
 * Works out the facts that the default copy depends on, and the services on offer.
 * @param overrides the settings from the environment, which win over the owner's
 */
export function describeFirm(
  patches: Patches,
  off: readonly Claim[],
  overrides: Partial<Brand>,
): Firm & { readonly brand: Brand; readonly offered: readonly Service[] } {
  const brand = { ...(readSection('brand', patches) as Brand), ...overrides };
  const hasSampleName = brand.name === sampleName;
  const ids = listServiceIds(patches).filter((id) => {
    const { isRetired, title } = readSection(serviceSectionName(id), patches);
    return !isRetired && title !== '';
  });
  const hasSampleRange = hasSampleName && isSame(ids.toSorted(), serviceIds.toSorted());
  const basics: Firm = {
    ...sampleFirm,
    has: (claim) => !off.some(({ id }) => id === claim),
    offers: (id) => hasSampleRange || ids.includes(id),
    hasSampleName,
    hasFounderName: brand.founderName !== '',
    ownYear: (patches.site?.foundingYear as string | undefined) || undefined,
  };
  const read = <Name extends keyof Sections>(name: Name): Sections[Name] =>
    rewordSection(name, patches, basics).value as Sections[Name];
  const offered = ids.map((id) => readService(id, patches, basics));
  const isEdited = (id: string, ...fields: (keyof Service)[]): boolean =>
    fields.some((field) => patches[serviceSectionName(id)]?.[field] !== undefined);
  const hasSampleServices =
    hasSampleRange &&
    isSame(ids, serviceIds) &&
    !ids.some((id) => isEdited(id, 'title', 'description', 'question'));
  const sampleReport = read('sample-report');
  return {
    ...basics,
    brand,
    offered,
    services: hasSampleServices
      ? undefined
      : offered.map((service) => ({
          ...service,
          target: isEdited(service.id, 'title') ? undefined : targets[service.id],
        })),
    hasFullServices: offered.every(({ scope, standards, methodology }) =>
      [scope, standards, methodology].every((list) => list.length > 0),
    ),
    hasEightSteps: offered.every(({ methodology }) => methodology.length === 8),
    hasSampleReport: sampleReport.isOn,
    counts: {
      comparisons: read('why').comparison.rows.length,
      workflowSteps: read('pentest-as-a-service').workflow.steps.length,
      findings: sampleReport.findings.length,
    },
  };
}
