import { isIP } from 'node:net';
import { failure, ok, warning, type DoctorCheck } from '../doctor-check';

export const passkeysCheck: DoctorCheck = {
  name: 'Passkeys',
  async run({ config: { site, secure, command }, query }) {
    const passkeys = await query<{ host: string }>('select host from passkey');
    if (!passkeys) return undefined;
    const { hostname } = new URL(site.publicUrl);
    const withoutIpv6Brackets = hostname.replace(/^\[|\]$/g, '');
    if (isIP(withoutIpv6Brackets))
      return failure('Passkeys do not work at an IP address. Set PUBLIC_URL to a host name.');
    if (!secure && !/(^|\.)localhost$/.test(hostname)) {
      return failure(
        'Passkeys need https, except on localhost. Put a proxy with TLS in front, and set PUBLIC_URL to its address.',
      );
    }
    const usableCount = passkeys.filter(({ host }) => host === hostname).length;
    if (usableCount > 0) return ok(`${usableCount} for ${hostname}.`);
    const fix = `Run: ${command} admin enroll`;
    return passkeys.length > 0
      ? failure(`Every passkey was made for another host than ${hostname}. ${fix}`)
      : warning(`None is stored. ${fix}`);
  },
};
