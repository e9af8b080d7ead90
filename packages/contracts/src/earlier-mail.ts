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
/** A head begins with a field that has a known name or an address, or is one sentence with an address. */
const candidateLine = new RegExp(
  String.raw`^(?:[ *]{0,5}(?:${fieldNames.From}|${fieldNames.Subject})[\s*]{0,2}[:：]|(?!>).{0,300}<[^\s<@]{1,64}@)`,
  'gim',
);
/** Outlook for Mac and Yahoo write a sentence with one of these, and mark nothing below it. */
const wrote =
  /wrote|schrieb|écrit|escribió|escreveu|scritto|schreef|geschreven|skrev|kirjoitti|napisał|napsal/;
const originalTitle = /^-{2,20} ?Original Message ?-{2,}/im;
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

function readHead(rest: string, title: string): { head: string; length: number } | undefined {
  const [line = ''] = rest.split('\n', 1);
  const isMarked = rest.slice(line.length).trimStart().startsWith('>');
  if (!isMarked && wrote.test(line) && /\d[:.]\d\d/.test(line) && isAttribution(line))
    return { head: line, length: line.length };

  const { head, length, names } = readFields(rest);
  const [first = '', second = '', ...others] = head.split('\n');
  // A person's own "From: Monday" and "To: Friday" have no title above them, and no subject with a date.
  if (!title && !first.startsWith('From:')) return undefined;
  const isDated = /^Date: .*(?:\d[:.h]\d\d|20\d\d)/m.test(head);
  const isKnown = title ? names.size >= 2 : isDated && (names.has('Subject') || first.includes('@'));
  if (isKnown && names.has('From')) return { head, length };
  // Outlook writes the sender, the time, the recipients and the subject in this order in any other language too.
  const hasShape = first.includes('@') && isAttribution(`${second}:`) && others.length >= 2;
  return hasShape ? { head: head.replace(/^Other/, 'From'), length } : undefined;
}

function findHead(text: string): EarlierMail | undefined {
  let count = 0;
  for (const { index } of text.matchAll(candidateLine)) {
    if (++count > maxCandidates) break;
    const { title, start } = findTitle(text, index);
    const found = readHead(text.slice(index, index + maxHeadLength), title);
    if (found) return { start, end: Math.min(index + found.length, text.length), title, head: found.head };
  }
  return undefined;
}

export function findEarlierMail(text: string): EarlierMail | undefined {
  const earlier = findHead(text);
  const { index, 0: title = '' } = originalTitle.exec(text.slice(0, earlier?.start)) ?? {};
  return index === undefined ? earlier : { start: index, end: index + title.length, title, head: '' };
}
