import { nameOf, type Field, type Values } from '@postern/content/field';
import { findTexts, type Path } from '@postern/content/patch';
import type { Claim } from '@postern/content/claims';
import { findSection, labelOf, readSection, type Patches } from '@postern/content/sections';
import { listClaimsOff, listClaimStatuses } from '@postern/contracts/claim-status';
import type { ClaimStatus } from '@postern/contracts/claims';
import { toPatches } from './patches';

type Query = <Row>(sql: string) => Promise<Row[] | undefined>;

export interface StoredCopy {
  readonly published: Patches;
  readonly drafts: Patches;
  readonly claimsOff: readonly Claim[];
}

/** Says that a section shows an image or links to an address. */
export interface CopyLink {
  readonly link: string;
  readonly section: string;
  /** The label names the section, and the item of its list if the link stands in one. */
  readonly label: string;
}

interface ClaimColumns {
  readonly id: string;
  readonly is_on: boolean | number;
  readonly confirmed_at: string | number | null;
  readonly expires_on: string | null;
}

/** Gives undefined if the database cannot be used. */
export async function readClaimStatuses(query: Query, today: string): Promise<ClaimStatus[] | undefined> {
  const rows = await query<ClaimColumns>('select id, is_on, confirmed_at, expires_on from claim');
  const settings = rows?.map(({ id, is_on, confirmed_at, expires_on }) => ({
    id,
    isOn: !!is_on,
    confirmedAt: confirmed_at === null ? null : new Date(confirmed_at),
    expiresOn: expires_on,
  }));
  return settings && listClaimStatuses(settings, today);
}

/** Reads the sections and the claims with only SQL, so that `doctor` can do it too. */
export async function readStoredCopy(query: Query, today: string): Promise<StoredCopy> {
  const rows = await query<{ name: string; published: string | null; draft: string | null }>(
    'select name, published, draft from site_section',
  );
  return {
    published: toPatches(rows ?? [], 'published'),
    drafts: toPatches(rows ?? [], 'drafts'),
    claimsOff: listClaimsOff((await readClaimStatuses(query, today)) ?? []),
  };
}

function nameItem(list: Field | undefined, value: Values, [name = '', index]: Path): string {
  return list?.kind === 'list' ? nameOf(list.item, (value[name] as Values[])[Number(index)]) : '';
}

/** Lists the images and links of the sections that have a patch. The defaults have none. */
export function listCopyLinks(patches: Patches): CopyLink[] {
  return Object.keys(patches).flatMap((section) => {
    const field = findSection(section)?.field;
    if (!field) return [];
    const value = readSection(section, patches);
    const label = labelOf(section, patches);
    return [...findTexts(field, value, 'image'), ...findTexts(field, value, 'link')].map(({ path, text }) => {
      const item = nameItem(field.fields[path[0] ?? ''], value, path);
      return { link: text, section, label: item ? `${label} (${item})` : label };
    });
  });
}
