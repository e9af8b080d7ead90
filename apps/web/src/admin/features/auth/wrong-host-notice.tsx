import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useSettings } from '../../../shared/page-state';
import { link } from '../../../ui/text.css';

/** A passkey belongs to one host name, so at any other address the prompt can only fail. */
export function WrongHostNotice(): ReactNode {
  const { publicUrl } = useSettings();
  const { pathname } = useLocation();
  if (/^\[|^[\d.]+$/.test(new URL(publicUrl).hostname)) {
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
