// Turns a mail into text and a list of files. The IMAP server parses its MIME, so no mail is ever in memory as a whole.
import { text as readText } from 'node:stream/consumers';
import { maxLength } from '@postern/contracts/limits';
import { emailAddress, truncate } from '@postern/contracts/text';
import type { MessageAddressObject, MessageStructureObject as Part } from 'imapflow';
import { ownMailHeader, quoteReply } from '../../platform/notification';
import { sha256 } from '../../platform/secrets';
import type { RenderService } from '../posts/render/render.service';
import type { ImapFolder, Listing } from './imap-folder';

/** A longer text is kept whole as a file. */
const maxTextBytes = 300_000;

export interface Envelope {
  readonly uid: number;
  readonly fingerprint: string;
  readonly size: number;
  readonly date: Date;
  readonly name: string;
  /** The address is empty if the mail has none to answer to. */
  readonly address: string;
  readonly cc: readonly string[];
  readonly subject: string;
  readonly mailId: string | undefined;
}

export type MailKind = 'personal' | 'own' | 'bounce' | 'list' | 'automatic';

export interface Outline {
  readonly kind: MailKind;
  readonly isFlaggedAsSpam: boolean;
  readonly references: readonly string[];
  readonly texts: readonly Part[];
  readonly files: readonly { readonly name: string; readonly part: string }[];
}

/** PostgreSQL takes no NUL, and neither database half of a surrogate pair. */
const toStorable = (text: string): string => text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
const toLine = (text = ''): string =>
  truncate(
    toStorable(text)
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim(),
    maxLength.line,
  );
const findMailIds = (text = ''): string[] => text.match(/<[!-;=?-~]{1,250}>/g) ?? [];
const listAddresses = (people: readonly MessageAddressObject[] = []): string[] =>
  people.flatMap(({ address }) => emailAddress.safeParse(address).data ?? []);

export function toEnvelope({ uid, size = 0, internalDate, envelope = {} }: Listing, now: Date): Envelope {
  const { messageId, from = [], replyTo = [], subject, date } = envelope;
  const sender = [...replyTo, ...from].find((person) => listAddresses([person]).length > 0);
  const [address = ''] = listAddresses(sender && [sender]);
  const arrivedAt = new Date(internalDate ?? now);
  // A mail that is delivered twice, or moved, differs in its size but in none of these.
  const identity = [messageId || size, from[0]?.address, subject, date];
  return {
    uid,
    size,
    fingerprint: sha256(JSON.stringify(identity)).slice(0, 32),
    date: arrivedAt < now ? arrivedAt : now,
    name: toLine(sender?.name) || toLine(address),
    address,
    cc: listAddresses(envelope.cc).slice(0, 10),
    subject: toLine(subject),
    mailId: findMailIds(messageId)[0],
  };
}

const nameOf = (part: Part): string | undefined =>
  part.dispositionParameters?.filename ?? part.parameters?.name;

function isBody(part: Part): boolean {
  return /^text\/(plain|html)$/.test(part.type) && part.disposition !== 'attachment' && !nameOf(part);
}

/** Lists the parts that a reader sees. Of several forms of one text, it takes the plain one, and the files of all. */
function listParts(part: Part): Part[] {
  if (!part.type.startsWith('multipart/')) return [part];
  const children = (part.childNodes ?? []).map(listParts);
  if (part.type !== 'multipart/alternative') return children.flat();
  const isPlain = (parts: Part[]): boolean =>
    parts.some(({ type, size = 0 }) => type === 'text/plain' && size > 2);
  const chosen = children.find(isPlain) ?? children.findLast((parts) => parts.some(isBody)) ?? [];
  return children.flatMap((parts) => (parts === chosen ? parts : parts.filter((each) => !isBody(each))));
}

function classify(header: (name: string) => string, parts: readonly Part[]): MailKind {
  if (header(ownMailHeader)) return 'own';
  const isAutoReply =
    /^auto-replied/i.test(header('Auto-Submitted')) ||
    !!header('X-Autoreply') ||
    !!header('X-Autorespond') ||
    /^auto_reply/i.test(header('Precedence'));
  const isReport =
    parts.some(({ type }) => /^message\/(global-)?delivery-status$/.test(type)) ||
    !!header('X-Failed-Recipients');
  const hasNoReturnPath = header('Return-Path') === '<>';
  if (isReport || /\b(mailer-daemon|postmaster)@/i.test(header('From'))) return 'bounce';
  const isReadReceipt = parts.some(({ type }) => type === 'message/disposition-notification');
  // A mailbox's rule may mark a person's mail as generated when it redirects it.
  const isGenerated = /^auto-/i.test(header('Auto-Submitted')) && !header('Resent-From');
  if (isAutoReply || hasNoReturnPath || isReadReceipt || isGenerated) return 'automatic';
  // A Google group that forwards a shared address adds a list's headers to every mail. A public group is a real list.
  const isForwarded =
    !!header('X-Google-Group-Id') &&
    !/bulk|junk/i.test(header('Precedence')) &&
    !/googlegroups\.com/i.test(header('List-Id'));
  const isList =
    !!header('List-Id') || !!header('List-Unsubscribe') || /^(bulk|list|junk)/i.test(header('Precedence'));
  return isList && !isForwarded ? 'list' : 'personal';
}

export function toOutline({ headers, bodyStructure }: Listing): Outline {
  const unfolded = String(headers ?? '').replace(/\r?\n[ \t]+/g, ' ');
  const header = (name: string): string =>
    new RegExp(`^${name}:(.*)`, 'im').exec(unfolded)?.[1]?.trim() ?? '';
  const parts = bodyStructure ? listParts(bodyStructure) : [];
  const isText = (part: Part): boolean => isBody(part) && (part.size ?? 0) <= maxTextBytes;
  const endings: Record<string, string> = {
    'message/rfc822': 'eml',
    'text/plain': 'txt',
    'text/calendar': 'ics',
  };
  return {
    kind: classify(header, parts),
    isFlaggedAsSpam: /^yes/i.test(header('X-Spam-Flag')),
    references: findMailIds(`${header('In-Reply-To')} ${header('References')}`).slice(0, 50),
    texts: parts.filter(isBody),
    files: parts
      .filter((part) => !isText(part))
      .map((part) => ({
        part: part.part ?? '1',
        name: nameOf(part) ?? `attachment.${endings[part.type] ?? part.type.split(/\W/).at(-1)}`,
      })),
  };
}

export async function readMailText(
  folder: ImapFolder,
  uid: number,
  { texts }: Outline,
  render: RenderService,
): Promise<string> {
  const pieces: string[] = [];
  for (const { part = '1', type, size = 0 } of texts) {
    const source = await readText(folder.download(uid, part, maxTextBytes));
    pieces.push(type === 'text/html' ? await render.toMailText(source) : source);
    if (size > maxTextBytes) pieces.push('[The whole text is among the files.]');
  }
  return toStorable(pieces.join('\n\n')).replace(/\r\n?/g, '\n').trim();
}

/** Gives what a bounce quotes of our mail, and its cause. A notice of a mere delay has no cause. */
export async function readBounce(
  folder: ImapFolder,
  uid: number,
  text: string,
): Promise<{ quoted: string; cause?: string }> {
  const quoted = (await readText(folder.download(uid, undefined, maxTextBytes))).replace(/\r?\n[ \t]+/g, ' ');
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: *(?:\\w+; *)?(.+)`, 'im').exec(quoted)?.[1];
  if (/^action:/im.test(quoted) && !/^action: *failed/im.test(quoted)) return { quoted };
  const recipient = field('Final-Recipient') ?? field('X-Failed-Recipients');
  const cause = field('Diagnostic-Code') ?? field('Status') ?? text;
  return {
    quoted: `${quoted}\n${text}`,
    cause: quoteReply(`It came back${recipient ? ` from ${recipient}` : ''}: ${cause}`),
  };
}
