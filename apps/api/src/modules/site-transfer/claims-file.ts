import { claims } from '@postern/content/claims';
import type { GroupField, Values } from '@postern/content/field';
import { applyPatch } from '@postern/content/patch';
import { date, fieldOf, group, line, optional, toggle, webAddress } from '@postern/content/schema/builders';
import type { ClaimStatus } from '@postern/contracts/claims';
import type { ClaimSettings } from '../copy/claim.service';
import { FileProblem } from './problems';
import { formatYaml, readYaml } from './yaml-file';

const timeRule = {
  test: (text: string) => /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text)),
  expected: 'a day, such as 2026-03-10',
};

const claimSchema = group('A claim', {
  isOn: toggle('isOn', ''),
  confirmedAt: optional(line('confirmedAt', '', 40, timeRule)),
  evidenceUrl: optional(webAddress('evidenceUrl', '')),
  expiresOn: optional(date('expiresOn', '')),
});

const fileSchema = group('The file', Object.fromEntries(claims.map(({ id }) => [id, claimSchema])));

function toValues(statuses: readonly ClaimStatus[]): Values {
  const entries = statuses.map(({ id, isOn, confirmedAt, evidenceUrl, expiresOn }) => [
    id,
    { isOn, confirmedAt: confirmedAt ?? '', evidenceUrl: evidenceUrl ?? '', expiresOn: expiresOn ?? '' },
  ]);
  return Object.fromEntries(entries) as Values;
}

export function formatClaims(statuses: readonly ClaimStatus[]): string {
  return formatYaml(toValues(statuses));
}

/** Gives the claims that the file changes. */
export function readClaims(text: string, statuses: readonly ClaimStatus[]): ClaimSettings[] {
  const field = fieldOf(fileSchema) as GroupField;
  const read = readYaml(text, field);
  const before = toValues(statuses);
  const result = fileSchema.safeParse(applyPatch(field, before, read.values));
  const issue = result.error?.issues[0];
  if (issue) throw new FileProblem(issue.message, read.lineOf(issue.path as string[]));
  return Object.entries(result.data ?? {})
    .filter(([id, settings]) => JSON.stringify(settings) !== JSON.stringify(before[id]))
    .map(([id, { isOn, confirmedAt, evidenceUrl, expiresOn }]) => ({
      id,
      isOn,
      confirmedAt: isOn && confirmedAt ? new Date(confirmedAt) : null,
      evidenceUrl: evidenceUrl || null,
      expiresOn: expiresOn || null,
    }));
}
