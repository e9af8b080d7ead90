/** Gateways and lists put these before a subject. */
const tags = /^(?:(?:\[(?!fwd?:)[^\]]*\]|\*{3}[a-z ]+\*{3}|ext(?:ernal)?:) ?)+/i;
const replyPrefix =
  /^(?:re|aw|sv|vs|antw|odp|r|rif|res|ynt|vá|отв|回复|回覆|答复|返信|회신)(?:\[\d+\])? ?[:：]/i;
const forwardPrefix =
  /^\[?(?:fwd?|wg|rv|tr|i|pd|enc|vb|vl|doorst|videresend|redir\.|İlt|továbbítás|пересл|转发|轉寄|転送|전달) ?[:：] ?/i;

export const dropTags = (subject: string): string => subject.replace(tags, '');

export const isReplySubject = (subject: string): boolean => replyPrefix.test(dropTags(subject));

/** Gives the subject of the mail that is forwarded, if this is the subject of a forward. */
export function findForwardedSubject(subject: string, text: string): string | undefined {
  // "VS" marks a forward in Danish and Norwegian, but a reply in Finnish.
  const prefix = /^\*?Fra:/m.test(text) && /^vs:/i.test(dropTags(subject)) ? /^vs: ?/i : forwardPrefix;
  return prefix.test(dropTags(subject)) ? dropTags(subject).replace(prefix, '') : undefined;
}
