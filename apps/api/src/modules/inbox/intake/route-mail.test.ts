import { routeMail } from './route-mail';

const people = (...names) => names.map((name) => ({ name: '', address: `${name}@example.com` }));
const setOf = (...names) => new Set(people(...names).map(({ address }) => address));
const from = (name) => ({ from: people(name)[0] });
const thread = (id, kind, isOpen, ...topics) => ({ id, kind, isOpen, topics: new Set(topics), replyTos: [] });
const deal = thread(1, 'enquiry', true, 'web test');
const otherDeal = thread(2, 'enquiry', true, 'cloud review');
const closedDeal = thread(3, 'enquiry', false, 'last year');
const flaw = thread(9, 'report', true, 'a flaw');
const has = (...threads) => ({ listThreads: (address) => (address === 'buyer@example.com' ? threads : []) });
const quotes = (more) => ({
  quotedThread: {
    id: 1,
    participants: setOf('buyer'),
    insiders: setOf('lawyer'),
    answersNote: false,
    ...more,
  },
});
const toBuyer = { ...from('robin'), to: people('buyer') };
const forward = {
  ...from('robin'),
  forward: { ...from('buyer'), to: [], cc: [], subject: 'Help', comment: '' },
};
const forged = { failsAuthentication: true };
const toSecurity = { to: people('security') };

function route(mail, known) {
  const { to, id, direction, isAboutReport, isForward } = routeMail(
    {
      kind: 'personal',
      ...from('buyer'),
      to: people('contact'),
      cc: [],
      deliveredTo: [],
      subject: 'Hello',
      ...mail,
    },
    {
      isColleague: (address) => setOf('robin', 'contact', 'security').has(address),
      securityAddress: 'security@example.com',
      notLeads: setOf('accountant'),
      listThreads: () => [],
      ...known,
    },
  );
  return [to, id, direction, isAboutReport && 'guarded', isForward && 'forwarded'].filter(Boolean).join(' ');
}

test.each([
  ['our own mail', { kind: 'own' }, quotes(), 'nowhere'],
  ['a bounce of a reply', { kind: 'delivery report' }, { ...quotes(), isKnownBounce: true }, 'bounce'],
  ['any other delivery report', { kind: 'delivery report' }, quotes(), 'other'],
  ['a bounce about a deleted report', { kind: 'delivery report' }, { namesReport: true }, 'other guarded'],
  ['a stranger’s mail with the key', from('engineer'), quotes(), 'thread 1 in'],
  ['an old mail with the key', {}, { ...quotes(), isBeforeFirstConnection: true }, 'thread 1 in'],
  ['a colleague’s mail to a participant', toBuyer, quotes(), 'thread 1 out'],
  [
    'a colleague’s mail to anyone else',
    { ...from('robin'), to: people('lawyer') },
    quotes(),
    'thread 1 note',
  ],
  ['a forged colleague’s mail', { ...toBuyer, ...forged }, quotes(), 'thread 1 in'],
  ['a colleague’s address behind a list', { ...toBuyer, isRelayed: true }, quotes(), 'thread 1 in'],
  ['a mail from a note’s recipient', from('lawyer'), quotes(), 'thread 1 note'],
  ['a stranger’s answer to a note', from('clerk'), quotes({ answersNote: true }), 'thread 1 note'],
  ['a participant’s answer to a note', {}, quotes({ answersNote: true }), 'thread 1 in'],
  ['an old mail', {}, { ...has(deal), isBeforeFirstConnection: true }, 'other'],
  ['an old mail to the security address', toSecurity, { isBeforeFirstConnection: true }, 'other guarded'],
  ['a colleague’s forward', forward, {}, 'enquiry forwarded'],
  ['a colleague’s forward of a known buyer', forward, has(deal), 'thread 1 in forwarded'],
  ['a colleague’s forward to the security address', { ...forward, ...toSecurity }, {}, 'report forwarded'],
  [
    'a colleague’s forward of mail to the security address',
    { ...forward, forward: { ...forward.forward, ...toSecurity } },
    {},
    'report forwarded',
  ],
  ['a colleague’s forward to a buyer', { ...forward, to: people('buyer') }, has(deal), 'thread 1 out'],
  ['a stranger’s forward', { ...forward, ...from('friend') }, has(deal), 'enquiry'],
  ['a colleague’s new mail to a buyer', toBuyer, has(deal, closedDeal), 'thread 1 out'],
  ['a colleague’s new mail to a buyer with two deals', toBuyer, has(deal, otherDeal), 'other'],
  ['a colleague’s new mail to a buyer who has reported', toBuyer, has(deal, flaw), 'other guarded'],
  ['sent mail to a buyer', { to: people('buyer') }, { ...has(deal), isFromSent: true }, 'thread 1 out'],
  ['any other sent mail', forward, { isFromSent: true }, 'nowhere'],
  ['a reporter’s mail', {}, has(deal, flaw), 'thread 9 in'],
  [
    'a reporter’s mail under their inquiry’s subject',
    { subject: 'AW: Web test' },
    has(deal, flaw),
    'thread 1 in',
  ],
  [
    'a stranger’s mail with a reporter in Reply-To',
    { ...from('friend'), replyTo: 'buyer@example.com' },
    has(flaw),
    'report',
  ],
  [
    'a mail with a closed report’s subject',
    { subject: 'Re: A flaw' },
    has(deal, { ...flaw, isOpen: false }),
    'thread 9 in',
  ],
  ['a new subject after a closed report', {}, has(deal, { ...flaw, isOpen: false }), 'thread 1 in'],
  ['a forged reporter’s mail', forged, has(flaw), 'report'],
  ['a buyer’s mail to the security address', toSecurity, has(deal), 'report'],
  ['a Bcc to the security address', { deliveredTo: ['Security+web@example.com'] }, {}, 'report'],
  [
    'mail to a security address that is the contact address',
    toSecurity,
    { securityAddress: undefined },
    'enquiry',
  ],
  ['an answer about a deleted report', {}, { ...has(deal), namesReport: true }, 'report'],
  ['a buyer’s newsletter', { kind: 'newsletter' }, has(deal), 'other'],
  ['a machine’s notice', { kind: 'notice' }, {}, 'other'],
  ['mail from a sender marked Not a Lead', from('accountant'), {}, 'other'],
  ['a buyer’s new mail', {}, has(deal, closedDeal), 'thread 1 in'],
  ['a forged buyer’s mail', forged, has(deal), 'enquiry'],
  [
    'a mail with a closed deal’s subject',
    { subject: 'Re: [EXT] Last  year' },
    has(deal, closedDeal),
    'thread 3 in',
  ],
  ['a new subject after a closed deal', {}, has(closedDeal), 'enquiry'],
  [
    'a mail with one of two deals’ subjects',
    { subject: 'RE: Cloud review' },
    has(deal, otherDeal),
    'thread 2 in',
  ],
  ['a mail with neither of their subjects', {}, has(deal, otherDeal), 'enquiry'],
])('%s goes where the table says', (_name, mail, known, place) => {
  expect(route(mail, known)).toBe(place);
});
