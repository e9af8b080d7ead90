import type * as z from 'zod/mini';
import type { Claim } from './claims';
import { isList, isValues, type Value, type Values } from './field';
import { removeClaims } from './remove-claims';
import {
  findSection,
  fixedSections,
  listServiceIds,
  readSection,
  serviceSectionName,
  type FixedSectionName,
  type Patches,
} from './sections';
import { serviceIds } from './service-ids';
import type { Service } from './types';

export type Sections = {
  readonly [Name in FixedSectionName]: z.output<(typeof fixedSections)[Name]['schema']>;
};

export type Brand = Sections['brand'];

/** The copy as visitors read it. */
export interface SiteCopy extends Sections {
  /** These are the services on offer, in order. */
  readonly offered: readonly Service[];
  /** Holds the name of every service that there has been, by its id. */
  readonly serviceTitles: ReadonlyMap<string, string>;
}

/** No claim is taken out of these. They hold names and legal text, which only the owner may reword. */
export const verbatimSections: readonly string[] = ['brand', 'terms', 'privacy', 'people', 'publications'];

/** Gives a section without the claims that are off. */
export function readWithoutClaims(name: string, patches: Patches, off: readonly Claim[]): Values {
  const section = findSection(name);
  const value = readSection(name, patches);
  return section && !verbatimSections.includes(name)
    ? removeClaims(section.field, value, section.defaults, off)
    : value;
}

function replacePhrases<Given>(given: Given, phrases: Readonly<Record<string, string>>): Given {
  const replace = (value: Value | undefined): Value | undefined => {
    if (typeof value === 'string')
      return Object.entries(phrases).reduce((text, [from, to]) => text.replaceAll(from, () => to), value);
    if (isList(value)) return value.map(replace) as Value[];
    if (!isValues(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, replace(part)]));
  };
  return replace(given as Value) as Given;
}

/** Some default sentences count a list or point to a page. These are the replacements for those that no longer hold. */
function listOutdatedPhrases(sections: Sections, offered: readonly Service[]): Record<string, string> {
  const hasShippedServices =
    offered.length === 6 && offered.every(({ id }) => (serviceIds as readonly string[]).includes(id));
  const hasEightSteps = offered.every(({ methodology }) => methodology.length === 8);
  return {
    ...(!hasShippedServices && {
      'Six kinds of penetration test. ': '',
      'Cloud, container, AI/ML, API, application, and network penetration testing, each':
        'Our services, each',
    }),
    ...(!hasEightSteps && {
      'eight-step ': '',
      ' The eight steps of every service are on this site for you to read first.': '',
    }),
    ...(sections.why.comparison.rows.length !== 7 && {
      'Seven points on which': 'Points on which',
      ' from tester seniority to kickoff time and ownership,': '',
      'these seven points': 'these points',
    }),
    ...(sections['pentest-as-a-service'].workflow.steps.length !== 4 && {
      'Four steps repeat': 'These steps repeat',
    }),
    ...(sections['sample-report'].findings.length !== 5 && { 'five findings with': 'findings with' }),
    ...(!sections['sample-report'].isOn && { ' Read a sample before you talk to us.': '' }),
  };
}

/** Leaves out what leads to a service that is not on offer, and switches off a page that has nothing left to say. */
function dropDeadEnds(sections: Sections, offered: readonly Service[]): Sections {
  const { home, why, 'pentest-as-a-service': continuous } = sections;
  const isOffered = ({ service }: { service: string }): boolean => offered.some(({ id }) => id === service);
  const hasAny = (...lists: (readonly unknown[])[]): boolean => lists.some((list) => list.length > 0);
  const { features, workflow, platform } = continuous;
  return {
    ...sections,
    home: {
      ...home,
      whatWeDo: { ...home.whatWeDo, items: home.whatWeDo.items.filter(isOffered) },
      services: { ...home.services, cards: home.services.cards.filter(isOffered) },
    },
    why: { ...why, isOn: why.isOn && hasAny(why.comparison.rows, why.benefits.items) },
    'pentest-as-a-service': {
      ...continuous,
      isOn: continuous.isOn && hasAny(features.items, workflow.steps, platform.items),
    },
  };
}

/**
 * Works out the whole site's copy.
 * @param overrides the settings from the environment, which win over the owner's
 */
export function resolveCopy(patches: Patches, off: readonly Claim[], overrides: Partial<Brand>): SiteCopy {
  const names = Object.keys(fixedSections);
  const written = Object.fromEntries(
    names.map((name) => [name, readWithoutClaims(name, patches, off)]),
  ) as unknown as Sections;
  const ids = listServiceIds(patches);
  const offered = ids
    .map((id) => ({ ...readWithoutClaims(serviceSectionName(id), patches, off), id }) as Service)
    .filter(({ isRetired, title }) => !isRetired && title !== '')
    .map((service) => ({ ...service, shortTitle: service.shortTitle || service.title }));
  const brand = { ...written.brand, ...overrides };
  const phrases = { ...listOutdatedPhrases(written, offered), '{product}': brand.name };
  const titles = ids.map((id) => [id, readSection(serviceSectionName(id), patches).title as string] as const);
  return {
    ...replacePhrases({ ...dropDeadEnds(written, offered), offered }, phrases),
    brand,
    serviceTitles: new Map(replacePhrases(titles, phrases)),
  };
}
