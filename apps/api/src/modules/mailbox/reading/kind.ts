// Tells a person's mail from a machine's. In doubt it is a person's, because a lost lead costs more than a needless one.
import type { DescribedMail } from '../../../platform/described-mail';
import { ownMailHeader } from '../../../platform/notification';
import { domainOf, isSameAddress, type MailHeaders } from './headers';
import { listLeaves, type Part } from './outline';
import type { Reader } from './reader';
import { isGenerated, isMachineAddress, isRoleAddress, type Sender } from './sender';
import { dropTags, isReplySubject } from './subject';

export interface Clues {
  readonly headers: MailHeaders;
  readonly root: Part;
  readonly sender: Sender;
  readonly text: string;
}

const awayWords = [
  'auto(?:matic|mated)?[ -]?(?:reply|response|answer)',
  'out[ -]of[ -](?:the )?office(?: (?:auto[ -]?)?(?:reply|notice|message))?',
  'ooo',
  'automatische antwort',
  'abwesenheit(?:snotiz)?',
  'réponse automatique',
  'absence du bureau',
  'respuesta automática',
  'fuera de la oficina',
  'resposta automática',
  'risposta automatica',
  'fuori sede',
  'automatisch antwoord',
  'afwezig(?:heid)?',
  'automatiskt? svar',
  'autosvar',
  'automaattinen vastaus',
  'odpowiedź automatyczna',
  'automatická odpověď',
  'автоматический ответ',
  'автоответ',
  '自动回复',
  '自動返信',
  '自動応答',
].join('|');
/** The words must stand apart, since "Out of office hours" may begin a buyer's subject. */
const awaySubject = new RegExp(
  `^(?:${awayWords})(?: ?[:：(]| [-–] | re:| until |$)|^auto: (?:re:|.* (?:out of|absent|away))|[[(](?:${awayWords})[\\])]`,
  'i',
);
const campaignHeader =
  /^x-(?:campaign(?:-?id)?|mailchimp-.+|mc-user|mailjet-campaign|mailgun-campaign-id|marketoid|sfmc-stack|rpcampaign|csa-complaints)$/;
const newsAddress =
  /^(?:[a-z]+[._-])?(?:news(?:letters?)?|marketing|digest|updates|offers|promo(?:tions)?)[+@.-]/i;
const unsubscribeWords =
  /unsubscribe|opt[ -]out|abmelden|abbestellen|désabonn|désinscri|darse de baja|afmelden/i;
const serviceName =
  /\b(?:team|services?|systems?|server|cloud|support|billing|security|accounts?|alerts?|notifications?|monitor(?:ing)?|bot|app|portal|platform|bank|inc|llc|ltd|gmbh)\b/i;
const bounceSubject =
  /^(?:undeliver(?:able|ed)|delivery (?:status notification|(?:has )?fail(?:ed|ure)|delayed|notification|report)|mail delivery (?:fail|system|status)|returned mail|failure notice|warning: (?:message|could not)|delayed mail|message (?:not delivered|delivery fail)|unzustellbar|non remis|no se puede entregar|onbestelbaar|non recapitabile)/i;

export const isDeliveryStatus = ({ type }: Part): boolean =>
  /^message\/(?:global-)?delivery-status$/.test(type);
const hasNoReturnPath = (headers: MailHeaders): boolean => /^<\s*>$/.test(headers.get('Return-Path'));

function isDeliveryReport({ headers, root, sender, text }: Clues): boolean {
  const from = headers.get('From');
  const isDaemon =
    /(?:^|[\s<"])mailer-daemon(?:$|[\s@>"])/i.test(from) ||
    /^mail delivery (?:sub)?system$/i.test(headers.fromName);
  const hasStatus = listLeaves(root).some(isDeliveryStatus);
  if (isDaemon || headers.get('X-Failed-Recipients') || (hasStatus && root.type === 'multipart/report'))
    return true;
  // A person may be the postmaster, or may pass a report on, so each of these needs a second sign.
  const isFromServer =
    !sender.from ||
    /\bpostmaster@/i.test(from) ||
    hasNoReturnPath(headers) ||
    isGenerated(headers) ||
    isMachineAddress(sender.from.address);
  const isAboutMail = /\b[45]\d\d[ -]|\b[45]\.\d\.\d|message-id:|\S@\S/i;
  return (
    isFromServer && (hasStatus || (bounceSubject.test(dropTags(headers.subject)) && isAboutMail.test(text)))
  );
}

function isAutomaticReply({ headers, root }: Clues): boolean {
  return (
    /^auto-replied/i.test(headers.get('Auto-Submitted')) ||
    /^auto[_-]reply/i.test(headers.get('Precedence') || headers.get('X-Precedence')) ||
    headers.names.some((name) => /^x-auto(?:reply|respond(?:er)?)$/.test(name)) ||
    awaySubject.test(headers.subject) ||
    awaySubject.test(dropTags(headers.subject)) ||
    (root.type === 'multipart/report' &&
      /disposition-notification/i.test(root.headers.getFirst('Content-Type')))
  );
}

function isNewsletter({ headers, sender, text }: Clues): boolean {
  if (headers.names.some((name) => campaignHeader.test(name))) return true;
  const { from, isBehindOwnList, isRelayed } = sender;
  // Mailman marks all that it passes on as bulk, and a service that writes for a person may do so too.
  const isMarkedByCarrier = isBehindOwnList ? !!headers.get('X-Mailman-Version') : isRelayed;
  if (!isMarkedByCarrier && /^(?:bulk|junk)/i.test(headers.get('Precedence'))) return true;
  const isList = !!headers.get('List-Id') || /^list/i.test(headers.get('Precedence'));
  if (isList && !isBehindOwnList && !isRelayed) return true;
  if (!headers.get('List-Unsubscribe')) return false;
  // A sales tool offers a way out on a person's own mail, and the firm's group does so on every mail.
  const signs = [
    !!headers.get('List-Unsubscribe-Post'),
    unsubscribeWords.test(text.replace(/^(?:>|To unsubscribe (?:from this group|send an email)).*/gm, '')),
    isRoleAddress(from?.address) || isMachineAddress(from?.address),
  ];
  return newsAddress.test(from?.address ?? '') || signs.filter(Boolean).length >= 2;
}

/** Calendars, ticket systems and the rules of a mailbox mark a person's mail as generated. */
function isGeneratedForPerson({ headers, root, sender }: Clues, isAnswer: boolean): boolean {
  const { name = '', address = '' } = sender.from ?? {};
  const isPassedOn = headers.names.some((each) => /^resent-from$|inbox-rules-loop$/.test(each));
  const isInvitation = listLeaves(root).some(({ type }) => type === 'text/calendar');
  const wantsAnswers = isSameAddress(headers.listPeople('Reply-To')[0]?.address, address);
  const hasFullName = /^\p{L}[\p{L}.'’-]*,? \p{L}/u.test(name) && !serviceName.test(name);
  const isPerson = !isRoleAddress(address) && (hasFullName || wantsAnswers);
  return isAnswer || isPassedOn || isInvitation || sender.isRelayed || isPerson;
}

export function findKind(clues: Clues, reader: Reader): DescribedMail['kind'] {
  const { headers, sender } = clues;
  if (headers.getAll(ownMailHeader).some((mark) => reader.isOwnMark(mark))) return 'own';
  if (isDeliveryReport(clues)) return 'delivery report';
  if (isAutomaticReply(clues)) return 'automatic reply';
  const { hostname } = new URL(reader.publicUrl);
  const answersUs = headers.references.some((mailId) => domainOf(mailId) === `${hostname}>`);
  if (!answersUs && isNewsletter(clues)) return 'newsletter';
  const isAnswer = headers.references.length > 0 || isReplySubject(headers.subject);
  if (isMachineAddress(sender.from?.address) || hasNoReturnPath(headers))
    return isAnswer ? 'automatic reply' : 'notice';
  return isGenerated(headers) && !isGeneratedForPerson(clues, isAnswer) ? 'notice' : 'personal';
}
