import { detectDeviceType, type DeviceType } from '@postern/contracts/device';
import { truncatedLength } from '@postern/contracts/limits';
import type { Arrival, Origin } from '@postern/contracts/origin';
import type { PageViewInput } from '@postern/contracts/page-view';
import { toReadablePath } from '@postern/contracts/site-paths';
import { toSourceName } from '@postern/contracts/source-names';

/** Removes the query, the fragment, trailing slashes and needless percent-encoding, so that a page has one path. */
export function normalizePath(path: string): string {
  const [bare = ''] = path.split(/[?#]/, 1);
  let end = bare.length;
  while (end > 1 && bare[end - 1] === '/') end -= 1;
  return toReadablePath(bare.slice(0, end));
}

function normalizeHost(host: string): string {
  return host.toLowerCase().replace(/^www\./, '');
}

/** Returns undefined if the referrer is one of our own hosts, or is not a URL. The query and any credentials are dropped. */
function parseExternalReferrer(
  referrer: string | null,
  ownHosts: readonly string[],
): { url: string; host: string } | undefined {
  if (!referrer || !URL.canParse(referrer)) return undefined;
  const url = new URL(referrer);
  const host = normalizeHost(url.hostname);
  if (host === '' || ownHosts.some((own) => normalizeHost(own) === host)) return undefined;
  return { url: `${url.protocol}//${url.host}${url.pathname}`.slice(0, truncatedLength.referrer), host };
}

/** Works out where a visitor came from. A `utm_source` tag is preferred to the referring host, because it is more exact. */
export function findOrigin(
  { path, referrer, utm }: Arrival,
  ownHosts: readonly string[],
): Origin & { referrer: string | null } {
  const external = parseExternalReferrer(referrer, ownHosts);
  const source = utm?.source ?? external?.host;
  return {
    source: source === undefined ? null : toSourceName(source),
    referrer: external?.url ?? null,
    medium: utm?.medium ?? null,
    campaign: utm?.campaign ?? null,
    landingPage: normalizePath(path),
  };
}

/** Trusts the device type that the page reported, except for tablets, which the page's simple check mostly misses. */
export function detectDevice(
  { deviceType, touchPoints }: PageViewInput,
  userAgent: string,
): DeviceType | null {
  const isTablet =
    /iPad|Tablet(?! PC)/.test(userAgent) ||
    (userAgent.includes('Android') && !userAgent.includes('Mobi')) ||
    // An iPad presents itself as a Macintosh, but has a touch screen.
    (userAgent.includes('Macintosh') && (touchPoints ?? 0) > 1);
  if (isTablet) return 'tablet';
  return deviceType ?? (userAgent ? detectDeviceType(userAgent) : null);
}
