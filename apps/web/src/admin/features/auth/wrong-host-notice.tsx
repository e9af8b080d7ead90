import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useSettings } from '../../../shared/page-state';
import { link } from '../../../ui/text.css';

function isIpAddress(hostname: string): boolean {
  // A URL writes an IPv6 address in brackets.
  return hostname.startsWith('[') || /^[\d.]+$/.test(hostname);
}

/** A passkey is bound to one host name, so this explains why signing in cannot work at any other. */
export function WrongHostNotice(): ReactNode {
  const { publicUrl } = useSettings();
  const { pathname } = useLocation();
  if (isIpAddress(new URL(publicUrl).hostname)) {
    return (
      <p>Passkeys need a host name, and PUBLIC_URL is an IP address. Set it to a domain, or to localhost.</p>
    );
  }
  if (location.origin === publicUrl) return null;
  return (
    <p>
      Passkeys work only at{' '}
      <a href={publicUrl + pathname} className={link}>
        {publicUrl}
      </a>
      . Open this page there, or change PUBLIC_URL.
    </p>
  );
}
