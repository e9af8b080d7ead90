import type { DescribedMail, MailWords } from '../../../platform/described-mail';
import type { ImapFolder } from '../imap-folder';
import { failsAuthentication } from './authentication';
import { readContent, type Content } from './content';
import { readDeliveryReport } from './delivery-report';
import type { Envelope } from './envelope';
import { chooseFiles } from './files';
import { readInlineForward } from './forward';
import { limitRecipients, listDeliveredTo } from './headers';
import { findKind } from './kind';
import { isAttachedMail, type Part } from './outline';
import type { Reader } from './reader';
import { SecretLinks } from './secret-links';
import { findSender, type Sender } from './sender';
import { openSource, toSource } from './source';
import { findForwardedSubject, isReplySubject } from './subject';

function toWords({ headers, text }: Content, { from, replyTo }: Sender): MailWords {
  const recipients = limitRecipients(headers.listPeople('To'), headers.listPeople('Cc'));
  return { from, replyTo, ...recipients, subject: headers.subject, text, mailId: headers.mailId };
}

function addRemarks<Words extends MailWords>(words: Words, remarks: readonly string[]): Words {
  const lines = [...new Set(remarks)].map((remark) => `[${remark}]`);
  return { ...words, text: [words.text, ...lines].filter(Boolean).join('\n\n') };
}

/** Of several attached mails none is the forwarded one, and a mail that is attached to a reply is only a file. */
function findForwardedPart({ headers, files, text }: Content): Part | undefined {
  const [part, ...others] = files.filter(isAttachedMail);
  const isReply =
    findForwardedSubject(headers.subject, text) === undefined && isReplySubject(headers.subject);
  return others.length > 0 || isReply ? undefined : part;
}

/** Describes a mail, unless it has left the folder. Its files are fetched when they are read. */
export async function readMail(
  folder: ImapFolder,
  { uid, size }: Envelope,
  reader: Reader,
): Promise<DescribedMail | undefined> {
  const source = await openSource(folder, uid);
  if (!source) return undefined;
  const secrets = new SecretLinks(reader.publicUrl);
  const readAttached = async (part: Part | undefined): Promise<Content | undefined> =>
    part &&
    readContent(
      toSource(() => part.read()),
      reader,
      secrets,
    );

  const content = await readContent(source, reader, secrets);
  const { headers } = content;
  const sender = findSender(headers, reader);
  const kind = findKind({ ...content, sender }, reader);
  const report =
    kind === 'delivery report'
      ? await readDeliveryReport(
          content,
          await readAttached(content.files.find(isAttachedMail)),
          reader,
          secrets,
        )
      : undefined;

  const inline = kind === 'personal' ? await readInlineForward(content, reader) : undefined;
  const attachedPart = kind === 'personal' && !inline ? findForwardedPart(content) : undefined;
  const attached = await readAttached(attachedPart);
  const attachedWords = attached && toWords(attached, findSender(attached.headers, reader));
  const forward = attachedWords?.from ? { ...attachedWords, comment: content.text } : inline;

  // The attached mail stays a file as well, because only a colleague's forward is filed as its first sender's mail.
  const contents = attached && forward ? [content, attached] : [content];
  const { files, remarks } = await chooseFiles(
    {
      files: contents.flatMap((each) => each.files),
      longTexts: contents.flatMap((each) => each.longTexts),
      needsOriginal: content.needsOriginal,
      forwarded: forward && attachedPart,
    },
    { source, size },
    secrets,
  );
  const allRemarks = [...contents.flatMap((each) => each.remarks), ...remarks];
  return {
    ...addRemarks(toWords(content, sender), allRemarks),
    kind,
    references: headers.references,
    deliveredTo: listDeliveredTo(headers),
    isRelayed: sender.isRelayed,
    failsAuthentication: failsAuthentication(headers),
    isFlaggedAsSpam: /^yes/i.test(headers.get('X-Spam-Flag') || headers.get('X-Spam-Status')),
    forward: forward && addRemarks(forward, allRemarks),
    report,
    files,
  };
}
