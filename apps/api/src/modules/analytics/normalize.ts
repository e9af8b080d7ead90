import { deviceTypeOf, type DeviceType } from '@postern/contracts/device';
import { cutLength } from '@postern/contracts/limits';
import type { Arrival, Origin } from '@postern/contracts/origin';
import type { PageViewInput } from '@postern/contracts/page-view';

/** No query, fragment or trailing slash. */
export function pagePath(path: string): string {
  const [bare = ''] = path.split(/[?#]/, 1);
  let end = bare.length;
  while (end > 1 && bare[end - 1] === '/') end -= 1;
  return bare.slice(0, end);
}

function withoutWww(host: string): string {
  return host.toLowerCase().replace(/^www\./, '');
}

/** The referring page and its host, unless it is one of ours or no URL at all. */
function outsideReferrer(
  referrer: string | null,
  ownHosts: readonly string[],
): { url: string; host: string } | undefined {
  if (!referrer || !URL.canParse(referrer)) return undefined;
  const url = new URL(referrer);
  const host = withoutWww(url.hostname);
  if (host === '' || ownHosts.some((own) => withoutWww(own) === host)) return undefined;
  return { url: `${url.protocol}//${url.host}${url.pathname}`.slice(0, cutLength.referrer), host };
}

/** A campaign's own name for its source is more exact than the referring host. */
export function originOf(
  { path, referrer, utm }: Arrival,
  ownHosts: readonly string[],
): Origin & { referrer: string | null } {
  const outside = outsideReferrer(referrer, ownHosts);
  return {
    source: utm?.source?.toLowerCase() ?? outside?.host ?? null,
    referrer: outside?.url ?? null,
    medium: utm?.medium ?? null,
    campaign: utm?.campaign ?? null,
    landingPage: pagePath(path),
  };
}

/** What the browser said, unless it is a tablet, which the browser's rule mostly misses. */
export function deviceOf({ deviceType, touchPoints }: PageViewInput, userAgent: string): DeviceType | null {
  const isTablet =
    /iPad|Tablet(?! PC)/.test(userAgent) ||
    (userAgent.includes('Android') && !userAgent.includes('Mobi')) ||
    (userAgent.includes('Macintosh') && (touchPoints ?? 0) > 1);
  if (isTablet) return 'tablet';
  return deviceType ?? (userAgent ? deviceTypeOf(userAgent) : null);
}
