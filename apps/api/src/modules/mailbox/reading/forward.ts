import { findEarlierMail } from '@postern/contracts/earlier-mail';
import type { DescribedMail } from '../../../platform/described-mail';
import type { Content } from './content';
import { limitRecipients, toLine, toPeople } from './headers';
import type { Reader } from './reader';
import { findForwardedSubject, isReplySubject } from './subject';

/** A forward stands near the top, so the marks of a quotation are taken off no further than this. */
const maxCommentLength = 20_000;
const forwardWords =
  /forward|weitergeleit|transféré|réexpédié|reenviad|inoltrat|doorgestuurd|encaminhad|vidarebefordr|videresend/i;

/** Apple Mail and others quote the mail that they forward. Its own history keeps its marks. */
const unquote = (text: string): string => text.replace(/^> ?/gm, '');

/** Reads a forward that is in the text. A reply has the same shape, so only its subject or its first line tells. */
export async function readInlineForward(
  { headers, text }: Content,
  { render }: Reader,
): Promise<DescribedMail['forward']> {
  const forwardedSubject = findForwardedSubject(headers.subject, text);
  if (forwardedSubject === undefined && isReplySubject(headers.subject)) return undefined;
  const bare = findEarlierMail(text);
  const quoteStart = text.slice(0, Math.min(bare?.start ?? Infinity, maxCommentLength)).search(/^>/m);
  const unquoted = quoteStart < 0 ? text : text.slice(0, quoteStart) + unquote(text.slice(quoteStart));
  const earlier = findEarlierMail(unquoted);
  if (!earlier || (forwardedSubject === undefined && !forwardWords.test(earlier.title))) return undefined;

  // The library gets only the head, since it would take a missing Cc from the history below.
  const head = await render.parseForward(earlier.head);
  const [from] = toPeople([head.from]);
  if (!from) return undefined;
  return {
    from,
    ...limitRecipients(toPeople(head.to), toPeople(head.cc)),
    subject: toLine(head.subject || (forwardedSubject ?? headers.subject)),
    text: unquoted.slice(earlier.end).trim(),
    mailId: undefined,
    comment: unquoted.slice(0, earlier.start).trim(),
  };
}
