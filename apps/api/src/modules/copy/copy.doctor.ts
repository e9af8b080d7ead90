import { resolveCopy, type Brand } from '@postern/content/resolve';
import { claimPaths } from '@postern/contracts/claims';
import { copyPaths } from '@postern/contracts/copy-editor';
import { canCardSpell, cardScriptWarning } from '@postern/contracts/social-card';
import { createDayFormatter } from '../../platform/clock';
import { ok, warning, type DoctorCheck } from '../doctor-check';
import { describeOpenClaims, listClaimStatuses } from './claim-status';
import { findExampleMailboxes } from './mailboxes';
import { toPatches } from './patches';

async function readBrand({ config, query }: Parameters<DoctorCheck['run']>[0]): Promise<Brand | undefined> {
  const rows = await query<{ name: string; published: string | null }>(
    'select name, published from site_section',
  );
  return rows && resolveCopy(toPatches(rows, 'published'), [], config.brand).brand;
}

export const nameCheck: DoctorCheck = {
  name: 'Name',
  async run(context) {
    const brand = await readBrand(context);
    return brand && !canCardSpell(brand.name) ? warning(cardScriptWarning) : undefined;
  },
};

export const addressesCheck: DoctorCheck = {
  name: 'Addresses',
  async run(context) {
    const brand = await readBrand(context);
    if (!brand) return undefined;
    const names = findExampleMailboxes(brand);
    if (names.length === 0) return ok('None is at example.com.');
    return warning(
      `Visitors are shown addresses at example.com. Change them at ${context.config.site.publicUrl}${copyPaths.overview}, or set ${names.join(', ')}.`,
    );
  },
};

interface ClaimColumns {
  readonly id: string;
  readonly is_on: boolean | number;
  readonly confirmed_at: string | number | null;
  readonly expires_on: string | null;
}

export const claimsCheck: DoctorCheck = {
  name: 'Claims',
  async run({ config, clock, query }) {
    const rows = await query<ClaimColumns>('select id, is_on, confirmed_at, expires_on from claim');
    if (!rows) return undefined;
    const stored = rows.map(({ id, is_on, confirmed_at, expires_on }) => ({
      id,
      isOn: !!is_on,
      confirmedAt: confirmed_at === null ? null : new Date(confirmed_at),
      expiresOn: expires_on,
    }));
    const today = createDayFormatter(config.site.timeZone)(clock());
    const problem = describeOpenClaims(listClaimStatuses(stored, today), today, 'by id');
    if (!problem) return ok('Each is confirmed or off.');
    return warning(
      `${problem} See ${config.site.publicUrl}${claimPaths.claims}, or run: ${config.command} claims list`,
    );
  },
};
