import type { SiteSettings } from './site';

/** Returns the names of the settings that still show visitors a placeholder address at example.com. */
export function findExampleMailboxes({
  contactEmail,
  legalEmail,
  privacyEmail,
  securityEmail,
}: SiteSettings): string[] {
  const mailboxes = {
    CONTACT_EMAIL: contactEmail,
    LEGAL_EMAIL: legalEmail,
    PRIVACY_EMAIL: privacyEmail,
    SECURITY_EMAIL: securityEmail,
  };
  return Object.entries(mailboxes)
    .filter(([, address]) => /[@.]example\.com$/i.test(address))
    .map(([name]) => name);
}
