import type { SiteSettings } from './site';

/** The settings that still show visitors an address at example.com. */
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
  return Object.entries(mailboxes).flatMap(([name, address]) =>
    /[@.]example\.com$/i.test(address) ? name : [],
  );
}
