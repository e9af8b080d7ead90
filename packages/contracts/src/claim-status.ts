import { claims, type Claim } from '@postern/content/claims';
import { expiryWarningDays, type ClaimStatus } from './claims';
import { addDays } from './days';

export interface ClaimSettings {
  readonly id: string;
  readonly isOn: boolean;
  readonly confirmedAt?: Date | null;
  readonly evidenceUrl?: string | null;
  readonly expiresOn?: string | null;
}

function stateOf({ isOn, confirmedAt, expiresOn }: ClaimSettings, today: string): ClaimStatus['state'] {
  if (!isOn) return 'off';
  if (expiresOn && expiresOn < today) return 'expired';
  if (!confirmedAt) return 'unconfirmed';
  return isNearExpiry(expiresOn, today) ? 'expiring' : 'confirmed';
}

export function isNearExpiry(expiresOn: string | null | undefined, today: string): boolean {
  return !!expiresOn && expiresOn <= addDays(today, expiryWarningDays);
}

export function listClaimStatuses(stored: readonly ClaimSettings[], today: string): ClaimStatus[] {
  return claims.map(({ id, statement }) => {
    const settings = stored.find((row) => row.id === id) ?? { id, isOn: true };
    return {
      id,
      statement,
      isOn: settings.isOn,
      confirmedAt: settings.confirmedAt?.toISOString() ?? null,
      evidenceUrl: settings.evidenceUrl ?? null,
      expiresOn: settings.expiresOn ?? null,
      state: stateOf(settings, today),
    };
  });
}

export function isOnSite({ state }: ClaimStatus): boolean {
  return state !== 'off' && state !== 'expired';
}

export function listClaimsOff(statuses: readonly ClaimStatus[]): Claim[] {
  return claims.filter(({ id }) => statuses.some((status) => status.id === id && !isOnSite(status)));
}

/** Says what needs the owner's attention, or gives undefined if nothing does. */
export function describeOpenClaims(
  statuses: readonly ClaimStatus[],
  today: string,
  detail: 'by id' | 'by count',
): string | undefined {
  const unconfirmed = statuses.filter(({ state }) => state === 'unconfirmed').map(({ id }) => id);
  const dated = statuses.filter(({ isOn, expiresOn }) => isOn && isNearExpiry(expiresOn, today));
  const count = unconfirmed.length === 1 ? 'a claim' : `${unconfirmed.length} claims`;
  const ids = detail === 'by id' ? `: ${unconfirmed.join(', ')}` : '';
  const problems = [
    ...(unconfirmed.length > 0 ? [`The site makes ${count} that you have not confirmed${ids}.`] : []),
    ...dated.map(({ id, state, expiresOn }) =>
      state === 'expired'
        ? `The claim ${id} expired after ${expiresOn}, and has left the site.`
        : `The claim ${id} expires after ${expiresOn}.`,
    ),
  ];
  return problems.join(' ') || undefined;
}
