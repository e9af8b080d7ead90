// Finds where a mail program has put an earlier mail below a new one without marking its lines.

export interface EarlierMail {
  readonly start: number;
  /** The earlier mail's own text begins here. */
  readonly end: number;
  /** This is the line above the head, such as "Forwarded message", or is empty. */
  readonly title: string;
  /** This says who wrote the mail. Each field has one line, and the known ones have their English names. */
  readonly head: string;
}

/** A rule that needs no names would also take a person's own list of "Contact:", "Start:" and "Scope:". */
const fieldNames = {
  From: 'from|von|de|da|van|från|fra|frá|od|lähettäjä|feladó|de la|expeditorul|kimden|gönderen|šalje|saatja|от|от кого|отправитель|від|від кого|από|מאת|من|发件人|寄件者|寄件人|差出人|送信元|보낸 ?사람|dari|từ|จาก',
  Date: 'sent|date|gesendet|datum|envoyé|envoyé le|enviado|enviado el|enviado em|enviada|enviada em|fecha|inviato|data|verzonden|skickat|sendt|dato|wysłano|wysłane|odesláno|odoslané|dátum|lähetetty|päivämäärä|päiväys|elküldve|küldve|trimis|dată|gönderildi|gönderilen|tarih|poslano|отправлено|дата|надіслано|στάλθηκε|ημερομηνία|נשלח|تاريخ الإرسال|تم الإرسال|发送时间|日期|时间|寄件日期|送信日時|日付|日時|보낸 날짜|날짜|dikirim|đã gửi|ส่ง',
  To: 'to|an|à|a|pour|para|aan|till|til|do|komu|vastaanottaja|címzett|către|kime|prima|кому|προς|אל|إلى|收件人|收件者|宛先|받는 ?사람|kepada|đến|ถึง',
  Cc: 'cc|kopie|kopie \\(cc\\)|copie à|kopia|kopi|kopio|dw|másolatot kap|bilgi|копия|копія|抄送|副本|참조',
  Subject:
    'subject|betreff|objet|sujet|asunto|assunto|oggetto|onderwerp|ämne|emne|temat|předmět|predmet|aihe|tárgy|subiect|subiectul|konu|тема|θέμα|נושא|الموضوع|主题|主旨|件名|제목|subjek|chủ đề|เรื่อง',
};
const fields = Object.entries(fieldNames).map(([name, labels]) => ({
  name,
  pattern: new RegExp(`^(?:${labels})$`, 'i'),
}));
const fromLine = `^[ *]{0,5}(?:${fieldNames.From})[\\s*]{0,2}[:：]`;
/** Outlook for Mac and Yahoo end such a line with a colon, and mark nothing below it. */
const sentenceLine = String.raw`^(?!>)(?=.{0,300}[:：] ?$).{0,300}@`;
const fieldLine = /^[ *]{0,5}([\p{L}\p{M}][\p{L}\p{M} ()-]{0,24})[\s*]{0,2}[:：]\*?(.*)/u;
/** A title is a rule, words between dashes, or Apple Mail's sentence with a colon. */
const titleLine =
  /^ ?(?:[_-]{10,}|-{2,}[^-].{0,60}--|(?:begin|anfang|début|inicio|início|inizio|start|vidarebefordrat|videresendt|forwarded) .{0,40}(?:message|nachricht|expédié|transféré|reenviado|encaminhada|inoltrato|bericht|besked|mejl|melding) ?:|(?:forwarded message|vidarebefordrat mejl|videresendt melding):) ?$/i;
const maxHeadLength = 6000;
const maxHeadLines = 40;
/** A text that is full of near misses is not searched to its end. */
const maxCandidates = 200;

/** Says whether a line is the one that a mail program writes above a quotation, with a date and a time in any language. */
export function isAttribution(line: string): boolean {
  const hasYear = /(?<!\d)20\d\d(?!\d)|\d[./-]\d\d?[./-]\d\d/.test(line);
  const hasTime = /\d[:.h]\d\d/.test(line);
  const hasAddress = /<[^\s<>@]{1,64}@/.test(line.replace(/< /g, '<'));
  const isWrittenByProgram = (hasYear && (hasTime || hasAddress)) || /^On .* wrote:$/.test(line.trim());
  return isWrittenByProgram && /[:：]\s*$/.test(line) && !/[?!]/.test(line);
}

function readFields(text: string): { head: string; length: number; names: Set<string> } {
  const head: string[] = [];
  const names = new Set<string>();
  let length = 0;
  let position = 0;
  let isAfterGap = false;
  for (const line of text.split('\n', maxHeadLines)) {
    position += line.length + 1;
    const [, label = '', value = ''] = fieldLine.exec(line) ?? [];
    const name = fields.find(({ pattern }) => pattern.test(label.trim()))?.name;
    const previous = head.at(-1) ?? '';
    const isWrapped =
      /^(?:From|To|Cc):/.test(previous) && (/[<,;]$/.test(previous) || /@[\w.-]+>/.test(line));
    if (line.trim() === '') {
      isAfterGap = true;
      continue;
    }
    if (name && !names.has(name)) {
      names.add(name);
      head.push(`${name}: ${value.trim()}`);
    } else if (isAfterGap) break;
    else if (label && !name && (!names.has('Subject') || !names.has('To') || !/ .* /.test(value.trim())))
      head.push(`Other: ${value.trim()}`);
    else if (isWrapped) head[head.length - 1] = `${previous} ${line.trim()}`.replace(/< /g, '<');
    else break;
    isAfterGap = false;
    length = position;
  }
  return { head: head.join('\n'), length, names };
}

function findTitle(text: string, end: number): { title: string; start: number } {
  const above = text.slice(Math.max(end - 200, 0), end);
  const line = above.trimEnd().split('\n').at(-1) ?? '';
  if (!titleLine.test(line)) return { title: '', start: end };
  return { title: line, start: end - above.length + above.lastIndexOf(line) };
}

export function findEarlierMail(text: string): EarlierMail | undefined {
  let count = 0;
  for (const { index, 1: from } of text.matchAll(new RegExp(`(${fromLine})|${sentenceLine}`, 'gim'))) {
    if (++count > maxCandidates) break;
    const rest = text.slice(index, index + maxHeadLength);
    const { title, start } = findTitle(text, index);
    if (from) {
      const { head, length, names } = readFields(rest);
      const isDated = /^Date: .*(?:\d[:.h]\d\d|20\d\d)/m.test(head);
      // A person's own "From: Monday" and "To: Friday" have no title, and no subject with a date.
      const isHead = title ? names.size >= 2 : isDated && (names.has('Subject') || /^From: .*@/.test(head));
      if (isHead) return { start, end: Math.min(index + length, text.length), title, head };
    } else {
      const [line = ''] = rest.split('\n', 1);
      const isMarked = rest.slice(line.length).trimStart().startsWith('>');
      if (!isMarked && /<[^\s<@]+@/.test(line) && /\d[:.]\d\d/.test(line) && isAttribution(line))
        return { start, end: index + line.length, title, head: line };
    }
  }
  return undefined;
}
