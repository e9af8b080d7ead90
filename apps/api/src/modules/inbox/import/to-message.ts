import { toNameKey } from '@postern/contracts/clients';
import type { ImportedDeal } from '@postern/contracts/lead-import';
import type { Colleague } from '../../auth/team.service';
import type { NewMessage } from '../message/store-message';
import { mayOpen } from '../store/visibility';

/** Finds the one person whom a file means by an address, a full name or a first name. */
export function findOwner(team: readonly Colleague[], owner: string): number | undefined {
  const words = owner.toLowerCase().split(/[\s()<>]+/);
  const tests = [
    ({ email }: Colleague) => !!email && words.includes(email.toLowerCase()),
    ({ name }: Colleague) => toNameKey(name) === toNameKey(owner),
    ({ name }: Colleague) => toNameKey(name).split(' ')[0] === toNameKey(owner),
  ];
  const [match, other] = tests.map((test) => team.filter(test)).find(({ length }) => length > 0) ?? [];
  return match && !other && mayOpen(match, 'enquiry') ? match.id : undefined;
}

function findService(serviceTitles: ReadonlyMap<string, string>, text: string): string | undefined {
  return [...serviceTitles].find((names) => names.map(toNameKey).includes(toNameKey(text)))?.[0];
}

/** Makes an inquiry of a deal. Nobody waits for an answer to it, so it has no turn, no deadline and no reminder. */
export function toMessageFields(
  deal: ImportedDeal,
  serviceTitles: ReadonlyMap<string, string>,
  now: Date,
): NewMessage {
  const { stage, title, client, people } = deal;
  const [lead] = people;
  const email = lead?.emails[0] ?? null;
  const closedAt = deal.closedAt === null ? null : new Date(deal.closedAt);
  const service = deal.service && findService(serviceTitles, deal.service);
  // The text says that the lead did not write it, and keeps what has no field of its own.
  const others = people.slice(1).filter(({ emails }) => emails.length === 0);
  const text = [
    '[Imported.]',
    deal.notes,
    deal.service && !service && `Service: ${deal.service}`,
    ...others.map(({ name, phone }) => `Contact: ${name} ${phone ?? ''}`.trim()),
  ];
  return {
    kind: 'enquiry',
    date: deal.arrivedAt === null ? now : new Date(deal.arrivedAt),
    heading: lead?.name || (email ?? client?.name ?? title ?? lead?.phone ?? 'Imported deal'),
    body: text.filter(Boolean).join('\n\n'),
    email,
    phone: lead?.phone ?? null,
    company: client?.name ?? null,
    service: service ?? null,
    title,
    source: deal.source,
    referrer: deal.referrer,
    status: stage,
    wasQualified: ['qualified', 'proposal', 'won'].includes(stage),
    valueCents: deal.value === null ? null : Math.round(deal.value * 100),
    wonAt: stage === 'won' ? closedAt : null,
    lostAt: stage === 'lost' ? closedAt : null,
    lostReason: stage === 'lost' ? deal.lostReason : null,
    isTimed: false,
    isRead: true,
    wasReminded: true,
    turn: null,
    turnMark: 'done',
    needsContacts: false,
  };
}
