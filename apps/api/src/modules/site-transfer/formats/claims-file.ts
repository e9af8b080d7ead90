import { claims } from '@postern/content/claims';
import { blankOf, type GroupField, type Values } from '@postern/content/field';
import { applyPatch } from '@postern/content/patch';
import { date, fieldOf, group, line, optional, toggle, webAddress } from '@postern/content/schema/builders';
import type { ClaimSettings } from '@postern/contracts/claim-status';
import type { ClaimStatus } from '@postern/contracts/claims';
import { FileProblem } from '@postern/lead-import/file-problem';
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

export function toClaimValues({ isOn, confirmedAt, evidenceUrl, expiresOn }: ClaimStatus): Values {
  return { isOn, confirmedAt: confirmedAt ?? '', evidenceUrl: evidenceUrl ?? '', expiresOn: expiresOn ?? '' };
}

export function formatClaims(statuses: readonly ClaimStatus[]): string {
  return formatYaml(Object.fromEntries(statuses.map((status) => [status.id, toClaimValues(status)])));
}

/** Gives a claim's settings as they would be stored. Switching a claim off ends its confirmation. */
export function tidyClaim(values: Values): Values {
  const { isOn, confirmedAt } = values;
  return { ...values, confirmedAt: isOn && confirmedAt ? new Date(confirmedAt as string).toISOString() : '' };
}

export function toClaimSettings(id: string, values: Values): ClaimSettings {
  const { confirmedAt, evidenceUrl, expiresOn } = values as Record<string, string>;
  return {
    id,
    isOn: values.isOn === true,
    confirmedAt: confirmedAt ? new Date(confirmedAt) : null,
    evidenceUrl: evidenceUrl || null,
    expiresOn: expiresOn || null,
  };
}

/** Gives the settings that the file names, by the claim's id. */
export function readClaims(text: string): Map<string, Values> {
  const field = fieldOf(fileSchema) as GroupField;
  const read = readYaml(text, field);
  const result = fileSchema.safeParse(applyPatch(field, blankOf(field), read.values));
  const issue = result.error?.issues[0];
  if (issue) throw new FileProblem(issue.message, read.lineOf(issue.path as string[]));
  const pickGiven = (id: string, given: Values): Values =>
    Object.fromEntries(Object.entries(result.data?.[id] ?? {}).filter(([name]) => name in given));
  return new Map(Object.entries(read.values).map(([id, given]) => [id, pickGiven(id, given as Values)]));
}
