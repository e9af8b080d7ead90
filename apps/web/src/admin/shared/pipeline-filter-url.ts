import { funnelDimensions } from '@postern/contracts/dashboard';
import { inboxPaths, type Cohort } from '@postern/contracts/inbox';
import { applyUrlChanges, oneOf } from './use-url-state';

export function buildInboxUrl({ hasUnknownOrigin, ...rest }: Cohort): string {
  return `${inboxPaths.list}?${applyUrlChanges(new URLSearchParams(), { ...rest, origin: hasUnknownOrigin ? 'unknown' : undefined })}`;
}

export function parsePipelineFilter(parameters: URLSearchParams): Cohort | undefined {
  const [from, to] = [parameters.get('from'), parameters.get('to')];
  if (!from || !to || Number.isNaN(Date.parse(from) + Date.parse(to))) return undefined;
  return {
    ...{ from, to },
    ...Object.fromEntries(funnelDimensions.map((name) => [name, parameters.get(name) ?? undefined])),
    reached: oneOf(['qualified', 'won'], parameters.get('reached')),
    hasUnknownOrigin: parameters.get('origin') === 'unknown',
  };
}
