export interface Passage {
  readonly text: string;
  readonly isQuoted: boolean;
}

/** Outlook does not mark what it quotes. All that follows one of these is the earlier mail. */
const earlierMail =
  /^(?:-{2,} ?Original Message ?-{2,}|(?:[_-]{10,}\n+)?\*?(?:From|Von|De) ?:.+\n+\*?(?:Sent|Date|Gesendet|Envoyé|Enviado) ?:)/im;

/** Lines that begin with `>`, and the line that says who wrote them, which a mail program may have wrapped. */
const markedQuote = /^(?:(?:On|Am|Le|El) .{1,200}(?:\n.{0,200})?: *\n+)?>.*(?:\n+>.*)*/gm;

/** Divides a mail into what its sender wrote and what they quoted. Together, the passages are the whole text. */
export function splitQuotes(mail: string): Passage[] {
  const end = earlierMail.exec(mail)?.index ?? mail.length;
  const passages: Passage[] = [];
  let start = 0;
  for (const { 0: text, index } of mail.slice(0, end).matchAll(markedQuote)) {
    passages.push({ text: mail.slice(start, index), isQuoted: false }, { text, isQuoted: true });
    start = index + text.length;
  }
  passages.push({ text: mail.slice(start, end), isQuoted: false }, { text: mail.slice(end), isQuoted: true });
  const filled = passages.filter(({ text }) => text.trim() !== '');
  // A mail that is nothing but a quotation, such as a forwarded one, would otherwise look empty.
  return filled.every(({ isQuoted }) => isQuoted) ? [{ text: mail, isQuoted: false }] : filled;
}
