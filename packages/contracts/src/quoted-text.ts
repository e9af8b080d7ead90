import { findEarlierMail, isAttribution } from './earlier-mail';

export interface Passage {
  readonly text: string;
  readonly isQuoted: boolean;
}

interface Range {
  readonly start: number;
  readonly end: number;
}

const maxAttributionLength = 400;
const maxAfterwords = 10;
/** Outlook marks nothing, so answers inside the earlier mail can only be told from the words above it. */
const announcesInlineAnswers =
  /\bin-?line\b|\bin (?:red|blue|green|bold|rot|blau|rood)\b|\ben (?:rouge|bleu|rojo|azul)\b|\b(?:answers?|comments?|responses?|replies|antworten|kommentare|réponses|respuestas|antwoorden|svar)\b[^.\n]{0,30}\b(?:below|unten|ci-dessous|abajo|hieronder|nedan)\b/i;

/** Gives where the line that says who wrote a quotation begins. A mail program may have wrapped it. */
function findAttribution(mail: string, earliest: number, quoteStart: number): number | undefined {
  const offset = Math.max(earliest, quoteStart - maxAttributionLength);
  const above = mail.slice(offset, quoteStart).trimEnd();
  const lines = above.split('\n');
  const last = lines.at(-1) ?? '';
  const previous = lines.at(-2) ?? '';
  if (isAttribution(last)) return offset + above.length - last.length;
  const isWrapped = /\d/.test(previous) && !/\.$/.test(previous) && isAttribution(`${previous} ${last}`);
  return isWrapped ? offset + above.length - last.length - previous.length - 1 : undefined;
}

function listMarkedQuotes(mail: string, from: number, to: number): Range[] {
  const runs: { start: number; end: number }[] = [];
  for (const { 0: line, index } of mail.slice(from, to).matchAll(/^>.*/gm)) {
    const start = from + index;
    const run = runs.at(-1);
    if (run && mail.slice(run.end, start).trim() === '') run.end = start + line.length;
    else runs.push({ start, end: start + line.length });
  }
  return runs.flatMap(({ start, end }, index) => {
    const attribution = findAttribution(mail, runs[index - 1]?.end ?? from, start);
    // A person writes "> 500 hosts" for "more than".
    const isAmount = attribution === undefined && /^> ?[\d$€£=].*$/.test(mail.slice(start, end));
    return isAmount ? [] : [{ start: attribution ?? start, end }];
  });
}

/** Gives where the last paragraphs begin that are a postscript, or Postern's own remarks in brackets. */
function findAfterword(mail: string, earliest: number): number {
  let start = mail.length;
  for (let count = 0; count < maxAfterwords; count++) {
    const previous = mail.slice(0, start).trimEnd().lastIndexOf('\n\n') + 2;
    const paragraph = mail.slice(previous, start).trimEnd();
    if (previous <= earliest + 1 || !/^(?:P\.? ?(?:P\.? ?)?S\b|\[.*\.\]$)/i.test(paragraph)) break;
    start = previous;
  }
  return start;
}

function listQuotes(mail: string): Range[] {
  const earlier = findEarlierMail(mail);
  if (!earlier) return listMarkedQuotes(mail, 0, mail.length);
  const { start, end } = earlier;
  const above = listMarkedQuotes(mail, 0, start);
  const isMarked = mail.slice(end).trimStart().startsWith('>');
  const opening = mail.slice(0, start).replace(/^>.*/gm, '').trimEnd();
  // A person who pastes a mail after a colon may go on below it.
  const isPasted = !earlier.title && opening.endsWith(':');
  if (isMarked || isPasted || announcesInlineAnswers.test(opening)) {
    // The mails before the one that is answered hold no answers.
    const older = findEarlierMail(mail.slice(end));
    const olderStart = older ? end + older.start : mail.length;
    const below = listMarkedQuotes(mail, end, olderStart);
    return [
      ...above,
      { start, end },
      ...below,
      { start: olderStart, end: Math.max(findAfterword(mail, end), olderStart) },
    ];
  }
  return [...above, { start, end: findAfterword(mail, end) }];
}

/** Divides a mail into what its sender wrote and what they quoted. Together, the passages are the whole text. */
export function splitQuotes(mail: string): Passage[] {
  const passages: Passage[] = [];
  let position = 0;
  for (const { start, end } of listQuotes(mail)) {
    const own = mail.slice(position, start);
    const isApart = own.trim() !== '';
    if (isApart) passages.push({ text: own, isQuoted: false });
    const joined = isApart ? '' : (passages.pop()?.text ?? '') + own;
    passages.push({ text: joined + mail.slice(start, end), isQuoted: true });
    position = end;
  }
  passages.push({ text: mail.slice(position), isQuoted: false });
  const filled = passages.filter(({ text }) => text.trim() !== '');
  // A mail that is nothing but a quotation, such as a forwarded one, would otherwise look empty.
  return filled.every(({ isQuoted }) => isQuoted) ? [{ text: mail, isQuoted: false }] : filled;
}

/** Gives a mail's text without what it quotes. A mark stands for each quotation that the author wrote below. */
export function findOwnWords(text: string): string {
  const passages = splitQuotes(text);
  const last = passages.findLastIndex(({ isQuoted }) => !isQuoted);
  if (passages.every(({ isQuoted }) => !isQuoted)) return text;
  return passages
    .slice(0, last + 1)
    .map((passage) => (passage.isQuoted ? '> …' : passage.text.trim()))
    .join('\n\n');
}
