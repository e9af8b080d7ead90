// Decides which of a mail's files are kept, and says what became of the others.
import { maxAttachments } from '@postern/contracts/limits';
import type { MailPart } from '../../../platform/described-mail';
import type { Content } from './content';
import { toLine } from './headers';
import type { Part } from './outline';
import type { SecretLinks } from './secret-links';
import type { Source } from './source';

const maxNamed = 10;
const endings = new Map([
  ['message/rfc822', 'eml'],
  ['message/delivery-status', 'txt'],
  ['text/rfc822-headers', 'txt'],
  ['text/plain', 'txt'],
  ['text/calendar', 'ics'],
]);

interface Parts extends Pick<Content, 'files' | 'longTexts' | 'needsOriginal'> {
  /** This is the attached mail whose words and files were read. */
  readonly forwarded: Part | undefined;
}

interface Candidate extends MailPart {
  readonly size: number;
  holdsSecret(): Promise<boolean>;
}

const endingOf = ({ type }: Part): string => endings.get(type) ?? type.split(/\W/).at(-1) ?? '';

/** Documents come first, because a long chain of mails gathers the logos of every signature. */
function rank({ type, isAttachment, headers }: Part): number {
  if (type.endsWith('-signature')) return 3;
  if (!type.startsWith('image/')) return 0;
  return isAttachment && !headers.hasHeader('Content-ID') ? 1 : 2;
}

function listNames(names: readonly string[]): string {
  const more = names.length > maxNamed ? ` and ${names.length - maxNamed} more` : '';
  return names.slice(0, maxNamed).join(', ') + more;
}

export async function chooseFiles(
  { files, longTexts, needsOriginal, forwarded }: Parts,
  original: { readonly source: Source; readonly size: number },
  secrets: SecretLinks,
): Promise<{ files: MailPart[]; remarks: string[] }> {
  const toCandidate = (part: Part, name: string, isOriginal: boolean): Candidate => ({
    name: toLine(secrets.strike(name.slice(0, 2000))),
    isOriginal,
    size: part.size,
    read: () => part.read(),
    holdsSecret: () => secrets.areInPart(part),
  });
  // Among pictures in the text, a screenshot is larger than a logo.
  const sorted = files
    .filter((part) => part !== forwarded)
    .sort((a, b) => rank(a) - rank(b) || (rank(a) === 2 ? b.size - a.size : 0));
  const toFile = (part: Part): Candidate =>
    toCandidate(part, part.name ?? `attachment.${endingOf(part)}`, false);
  const originals = longTexts.map((part) => toCandidate(part, `whole-text.${endingOf(part)}`, true));
  if (forwarded) originals.push(toCandidate(forwarded, forwarded.name ?? 'forwarded.eml', true));
  if (needsOriginal) {
    originals.push({
      name: 'original.eml',
      isOriginal: true,
      size: original.size,
      read: () => original.source(),
      holdsSecret: () => secrets.areInMail(original.source),
    });
  }

  const kept: MailPart[] = [];
  const pastLimit: string[] = [];
  const withSecret: string[] = [];
  // The originals have limits of their own, so that they crowd out no file.
  for (const candidates of [sorted.map(toFile), originals]) {
    let count = 0;
    let bytes = 0;
    for (const candidate of candidates) {
      const { name, size, isOriginal } = candidate;
      if (count >= maxAttachments.countInMail || bytes + size > maxAttachments.bytes) {
        pastLimit.push(name);
        continue;
      }
      count++;
      bytes += size;
      if (await candidate.holdsSecret()) withSecret.push(name);
      else kept.push({ name, isOriginal, read: () => candidate.read() });
    }
  }
  const keptOriginals = kept.flatMap(({ name, isOriginal }) => (isOriginal ? [name] : []));
  const isInDoubt = needsOriginal || longTexts.length > 0;
  const limits = `${maxAttachments.countInMail} files and ${maxAttachments.bytes / 2 ** 20} MB`;
  const remarks = [
    longTexts.length > 0 && 'The mail is large, so some of its text or pictures are not shown.',
    isInDoubt && keptOriginals.length > 0 && `The whole is among the files, as ${listNames(keptOriginals)}.`,
    pastLimit.length > 0 && `Only in the mailbox, past the limit of ${limits}: ${listNames(pastLimit)}.`,
    withSecret.length > 0 &&
      `Only in the mailbox, because a secret link to this site may be inside: ${listNames(withSecret)}.`,
  ];
  return { files: kept, remarks: remarks.filter((remark) => remark !== false) };
}
