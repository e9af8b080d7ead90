import { isIP } from 'node:net';
import { exampleMailboxes } from '@postern/contracts/mailboxes';
import type { Config } from '../../platform/config';

export interface Finding {
  readonly check: string;
  /** A warning is something that works and should not stay so. */
  readonly verdict: 'ok' | 'warning' | 'failure';
  /** What was found, and unless that is fine, its fix. */
  readonly words: string;
}

export type Verdict = readonly [Finding['verdict'], words: string];

export function addresses({ site }: Config): Verdict {
  const names = exampleMailboxes(site);
  if (names.length === 0) return ['ok', 'None is at example.com.'];
  return ['warning', `Visitors are shown addresses at example.com. Set ${names.join(', ')}.`];
}

export function proxyTrust({ secure, trustedProxies }: Config): Verdict {
  const isWide = (entry: string): boolean =>
    Number(entry.split('/')[1] ?? Infinity) < (entry.startsWith('f') ? 7 : 8);
  const wide = trustedProxies.find(isWide);
  if (wide)
    return [
      'warning',
      `TRUST_PROXY takes in ${wide}, from where anyone can claim any address. Narrow it to your proxy's address.`,
    ];
  if (trustedProxies.length > 0) return ['ok', `X-Forwarded-For counts from ${trustedProxies.join(', ')}.`];
  if (!secure) return ['ok', 'No proxy is trusted, and PUBLIC_URL implies none.'];
  return [
    'failure',
    'PUBLIC_URL is https, so there is a proxy, and all visitors count as that one client. Set TRUST_PROXY=loopback, or to its address.',
  ];
}

/** @param hosts the host name that each stored passkey was made for */
export function passkeys({ site, secure, command }: Config, hosts: readonly string[]): Verdict {
  const { hostname } = new URL(site.publicUrl);
  if (isIP(hostname.replace(/^\[|\]$/g, '')))
    return ['failure', 'Passkeys do not work at an IP address. Set PUBLIC_URL to a host name.'];
  if (!secure && !/(^|\.)localhost$/.test(hostname))
    return [
      'failure',
      'Passkeys need https, except on localhost. Put a proxy with TLS in front, and set PUBLIC_URL to its address.',
    ];
  const usable = hosts.filter((host) => host === hostname).length;
  if (usable > 0) return ['ok', `${usable} for ${hostname}.`];
  const fix = `Run: ${command} admin enroll`;
  return hosts.length > 0
    ? ['failure', `Every passkey was made for another host than ${hostname}. ${fix}`]
    : ['warning', `None is stored. ${fix}`];
}

export function lastBackup(
  { backupDir, command }: Config,
  madeAt: Date | undefined,
  now: Date,
  todaysFile: string,
): Verdict {
  const fix = `The server makes one each day: see that it runs, and read its log. To make one now, run: ${command} backup ${todaysFile}`;
  if (!madeAt) return ['warning', `There is none in ${backupDir}. ${fix}`];
  const hours = Math.max(0, Math.floor((now.getTime() - madeAt.getTime()) / 3_600_000));
  const age = `The last in ${backupDir} is ${hours === 1 ? 'an hour' : `${hours} hours`} old.`;
  return hours <= 26 ? ['ok', age] : ['failure', `${age} ${fix}`];
}
