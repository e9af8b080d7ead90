import type { DeliveryReport } from '../../../platform/described-mail';
import { quoteReply } from '../../../platform/notification';
import type { Content } from './content';
import { isSameAddress, toPeople, toStorable } from './headers';
import { isDeliveryStatus } from './kind';
import type { Part } from './outline';
import { maxTextBytes } from './part-text';
import type { Reader } from './reader';
import type { SecretLinks } from './secret-links';
import { readStart } from './source';

type Failure = DeliveryReport['failures'][number];

const maxFailures = 50;
const maxExplanationLength = 10_000;
/** The copy of our mail follows one of these lines, and its words say nothing of the delivery. */
const copyStart =
  /^(?:[- ]{0,12}(?:this is a copy of|below this line is|original message|the header of the original|message headers follow)|(?:return-path|received|message-id|dkim-signature|from):)/im;
const delayWords =
  /\bdelay(?:ed)?\b|not (?:been )?delivered yet|not yet (?:been )?delivered|(?:keep|still|continue) (?:on )?(?:trying|retrying)|will (?:be )?(?:retr(?:y|ied)|try again|continue)|warning (?:message )?only|only a warning|deferred|temporar(?:y|ily)|\b4[25]\d[ -]|verzöger|retard/i;
const finalWords =
  /permanent(?:ly| error| failure| fatal)|for good|giv(?:en|ing) up(?! after| on| at| in)|gave up|not going to try again|retry time(?:out)? (?:exceeded|expired)|no (?:more|further) attempts/i;
const finalSubject = /^(?:undeliver|failure notice|mail delivery failed|returned mail)|\(failure\)$/i;
const finalCode = /\b55\d[ -]|(?<![\d.])5\.\d\.\d{1,3}(?![.\d])/;
const successWords =
  /successful(?:ly)? (?:deliver|relay|mail deliver)|was delivered to|has been delivered|delivery .{0,40}is complete/i;
const addressPattern = /[\w.+'=-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/g;

const unfold = (text: string): string => text.replace(/\r\n/g, '\n').replace(/\n[ \t]+/g, ' ');
const findAddress = (text = ''): string | undefined =>
  toPeople([{ address: text.match(addressPattern)?.[0] }])[0]?.address;

/** RFC 3464 gives each recipient a group of fields. A field that repeats begins the next, even without an empty line. */
function listRecipientFields(status: string): Map<string, string>[] {
  const groups = [new Map<string, string>()];
  for (const line of unfold(status).split('\n')) {
    const [, label = '', value = ''] = /^([\w-]{1,30}): *(?:[\w-]{1,30}; *)?(.*)/.exec(line) ?? [];
    const name = label.toLowerCase();
    if (line === '' || groups.at(-1)?.has(name)) groups.push(new Map());
    if (name) groups.at(-1)?.set(name, value);
  }
  return groups.filter(
    (fields) => fields.has('action') && (fields.has('final-recipient') || fields.has('original-recipient')),
  );
}

function toFailure(fields: Map<string, string>): Failure {
  return {
    // The final recipient may be an address that ours forwards to, which we never wrote to.
    address: findAddress(fields.get('original-recipient')) ?? findAddress(fields.get('final-recipient')),
    cause: fields.get('diagnostic-code') ?? fields.get('status') ?? 'The mail server gave no cause.',
  };
}

/** Exim and qmail begin a line with each recipient, and give the cause after it. Others name one in a sentence. */
function readExplanation({ headers, text }: Content, reader: Reader): Failure[] {
  const explanation = text.slice(0, maxExplanationLength).split(copyStart)[0] ?? '';
  const words = `${headers.subject} ${explanation}`.replace(/\s+/g, ' ');
  const named = headers.listPeople('X-Failed-Recipients').map(({ address }) => address);
  const isFinal =
    named.length > 0 ||
    finalSubject.test(headers.subject) ||
    finalCode.test(explanation) ||
    finalWords.test(words.replace(/(?:will|may|before|until) [^.]*/gi, ''));
  if (!isFinal && (delayWords.test(words) || successWords.test(words))) return [];

  const isRecipient = (address = ''): boolean =>
    address !== '' && !reader.isFirmMailbox(address) && !/^(?:postmaster|mailer-daemon)@/i.test(address);
  const listed = explanation
    .split(/^(?=[ \t]{0,8}<?[^\s<@]{1,64}@)/m)
    .filter((passage) => /^[ \t]*<?[^\s<@]+@/.test(passage))
    .map((passage) => ({ address: findAddress(passage), passage }))
    .filter(({ address }) => isRecipient(address));
  const found =
    listed.length > 0
      ? listed.map(({ address }) => address)
      : [explanation.match(addressPattern)?.find(isRecipient)];
  return [...new Set(named.length > 0 ? named : found)].map((address) => {
    const passage = listed.find((each) => isSameAddress(each.address, address))?.passage ?? '';
    const cause = passage.trim().replace(/^\S+/, '').trim().split('\n\n')[0];
    const reply = /^.*\b5\d\d[ -].*/m.exec(explanation)?.[0];
    return { address: findAddress(address), cause: cause || reply || explanation || headers.subject };
  });
}

/** @param copy is the mail that is attached to the report */
export async function readDeliveryReport(
  content: Content,
  copy: Content | undefined,
  reader: Reader,
  secrets: SecretLinks,
): Promise<DeliveryReport> {
  async function readAll(parts: readonly Part[]): Promise<string> {
    const texts: string[] = [];
    for (const part of parts.slice(0, 3)) texts.push(String(await readStart(part.read(), maxTextBytes / 3)));
    return secrets.strike(toStorable(texts.join('\n\n')));
  }
  const { files, headers, text } = content;
  const status = await readAll(files.filter(isDeliveryStatus));
  const recipients = listRecipientFields(status || (text.split(copyStart)[0] ?? ''));
  const failures =
    recipients.length > 0
      ? recipients.filter((fields) => /^fail/i.test(fields.get('action') ?? '')).map(toFailure)
      : readExplanation(content, reader);
  const quoted = [
    secrets.strike(toStorable(copy?.root.headers.build().toString('utf8', 0, maxTextBytes / 3) ?? '')),
    copy?.headers.subject,
    copy?.text,
    await readAll(files.filter(({ type }) => type.endsWith('-headers'))),
    text,
    headers.subject,
    ...headers.references,
  ];
  return {
    quoted: unfold(quoted.filter(Boolean).join('\n')),
    failures: failures
      .slice(0, maxFailures)
      .map(({ address, cause }) => ({ address, cause: quoteReply(cause) })),
  };
}
