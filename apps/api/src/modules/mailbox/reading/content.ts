import { readBody } from './body';
import { readHeaders, type MailHeaders } from './headers';
import { listLeaves, readOutline, type Part } from './outline';
import type { Reader } from './reader';
import type { SecretLinks } from './secret-links';
import { isSmime, unwrapSigned } from './signed-mail';
import type { Source } from './source';

/** Holds what was read from a mail, or from a mail that is attached to one. */
export interface Content {
  readonly headers: MailHeaders;
  readonly root: Part;
  readonly text: string;
  readonly files: readonly Part[];
  /** Only the start of each of these is in `text`. */
  readonly longTexts: readonly Part[];
  /** Each is a sentence about what could not be read. */
  readonly remarks: readonly string[];
  readonly needsOriginal: boolean;
}

const isWinmail = ({ type, name = '' }: Part): boolean =>
  /ms-tnef$/.test(type) || /^winmail\.dat$/i.test(name);

export async function readContent(source: Source, reader: Reader, secrets: SecretLinks): Promise<Content> {
  const outline = await readOutline(source);
  const { root } = outline;
  // A list or a gateway may have put its footer beside the signed mail.
  const signed = listLeaves(root).find(isSmime);
  const unwrapped = signed && (await unwrapSigned(signed));
  const inner = unwrapped && (await readOutline(unwrapped));
  const replaceSigned = (part: Part): Part =>
    inner && part === signed ? inner.root : { ...part, children: part.children.map(replaceSigned) };
  const { texts, files, isIncomplete } = await readBody(replaceSigned(root), reader);

  const doubts = [
    texts.some(({ isCertain }) => !isCertain) &&
      'Some characters may be wrong, because the mail does not say reliably how it is encoded.',
    isIncomplete && 'Some of the mail could not be divided into text and files.',
    (root.type === 'multipart/encrypted' || files.some(isSmime)) &&
      'The mail is encrypted, or signed in a form that could not be opened. Open it in a mail program.',
  ].filter((doubt) => doubt !== false);
  const hints = [
    (!outline.isWhole || inner?.isWhole === false) &&
      'The mail is too large or has too many parts to be read to its end. The rest is only in the mailbox.',
    files.some(isWinmail) &&
      'winmail.dat is Outlook’s own format, and may hold files and text. Ask the sender to send the mail again as HTML or plain text, not as Rich Text.',
  ].filter((hint) => hint !== false);
  return {
    headers: await readHeaders(root, secrets.strike),
    root,
    text: secrets.strike(texts.flatMap(({ text }) => text || []).join('\n\n')),
    files,
    longTexts: texts.filter(({ isCut }) => isCut).map(({ part }) => part),
    remarks: [...doubts, ...hints],
    needsOriginal: doubts.length > 0,
  };
}
