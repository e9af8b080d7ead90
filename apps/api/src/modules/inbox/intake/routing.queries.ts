import { toTopic } from '@postern/contracts/topic';
import { closedStatuses } from '@postern/contracts/workflow';
import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import type { DescribedMail } from '../../../platform/described-mail';
import type { OutboxService } from '../../outbox/outbox.service';
import { findThreadKeys } from '../message/subjects';
import type { Firm } from '../people/firm.service';
import { listParticipants } from '../people/participants';
import { Message } from '../store/inbox.entity';
import { Party, ThreadEntry, ThreadKey } from '../store/thread.entity';
import type { KnownThread, QuotedThread } from './route-mail';

/** A mail's recipients have at most this many threads looked at, the newest first. */
const maxThreads = 200;

/** Gives all the places in a mail where a thread's key may stand. */
export function listClues({ references, subject, text, forward, report }: DescribedMail): string {
  return [...references, subject, text, forward?.subject, forward?.text, report?.quoted].join('\n');
}

/**
 * Finds the thread that a mail refers to. A stored mail counts before a key, which a split leaves with the other thread.
 * A report counts before any inquiry, so that its words never reach one.
 */
export async function findQuotedThread(
  tx: Tx,
  mail: DescribedMail,
  firm: Firm,
  outbox: OutboxService,
): Promise<(QuotedThread & { readonly isReport: boolean }) | undefined> {
  const mailId = [...mail.references, ...(mail.forward?.mailId ? [mail.forward.mailId] : [])];
  const key = findThreadKeys(listClues(mail));
  const entries = await tx.find(ThreadEntry, { mailId }, { fields: ['message', 'mailId', 'direction'] });
  const openings = await tx.find(Message, { mailId }, { fields: ['mailId'] });
  const keys = await tx.find(ThreadKey, { key });
  const ids = [
    ...mailId.flatMap((reference) => [
      ...openings.filter((row) => row.mailId === reference).map(({ id }) => id),
      ...entries.filter((row) => row.mailId === reference).map(({ message }) => message.id),
    ]),
    ...key.flatMap((each) => keys.find((row) => row.key === each)?.message.id ?? []),
    (await outbox.findNotice(tx, mailId))?.messageId ?? 0,
  ];
  const found = await tx.find(Message, { id: ids, kind: ['enquiry', 'report'] }, { fields: ['kind'] });
  found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  const thread = found.find(({ kind }) => kind === 'report') ?? found[0];
  if (!thread) return undefined;

  const { id, kind } = thread;
  const notes = await tx.find(ThreadEntry, { message: id, direction: 'note' }, { fields: ['mailId'] });
  const insiders = await tx.find(Party, { entryId: notes.map((note) => note.id) });
  return {
    id,
    isReport: kind === 'report',
    participants: new Set((await listParticipants(tx, id, firm)).map(({ emailKey }) => emailKey)),
    insiders: new Set(insiders.map(({ emailKey }) => emailKey)),
    answersNote: notes.some((note) => note.mailId === mailId[0]),
  };
}

/** Says whether any of these Message-IDs is that of a mail in Other which is about a report. */
export async function refersToGuardedMail(tx: Tx, mailIds: readonly string[]): Promise<boolean> {
  return (await tx.count(Message, { mailId: [...mailIds], isAboutReport: true })) > 0;
}

/** A closed deal is in Open too while it waits on us. */
const isOpenSql = `folder = 'open' and status not in ('${closedStatuses.join("', '")}')`;

interface ThreadRow {
  readonly address: string;
  readonly id: number;
  readonly kind: KnownThread['kind'];
  readonly open: 0 | 1;
  readonly subject: string | null;
}

/** Maps each address to the threads in which it wrote, or the firm wrote to it. Being in a stranger's Cc is not enough. */
export async function findThreadsByAddress(
  tx: Tx,
  addresses: readonly string[],
): Promise<Map<string, KnownThread[]>> {
  const threads = new Map<string, KnownThread[]>();
  if (addresses.length === 0) return threads;
  const rows = await tx.execute<ThreadRow[]>(
    `select person.email_key as address, message.id, kind,
       case when ${isOpenSql} then 1 else 0 end as open,
       case when kind = 'report' then heading else subject end as subject
     from participant person join message on message.id = person.message_id
     where person.email_key in (${placeholders(addresses)}) and not is_removed
       and (folder in ('open', 'closed') or kind = 'report')
       and (message.email_key = person.email_key or exists (
         select 1 from party where party.message_id = message.id and party.email_key = person.email_key
           and (field = 'from' or state is not null)))
     order by open desc, message.id desc limit ${maxThreads}`,
    [...addresses],
  );
  const ids = rows.map(({ id }) => id);
  const subjects = await tx.execute<{ id: number; subject: string }[]>(
    `select distinct message_id as id, thread_entry.subject from thread_entry join message on message.id = message_id
     where message_id in (${placeholders([0, ...ids])}) and direction <> 'note' and not is_sealed`,
    [0, ...ids],
  );
  // Of a mail's two authors, the address to answer at is stored first.
  const replyTos = await tx.execute<{ id: number; address: string; other: string }[]>(
    `select distinct author.message_id as id, author.email_key as address, other.email_key as other
     from party author join party other on other.message_id = author.message_id and other.id < author.id
       and coalesce(other.entry_id, 0) = coalesce(author.entry_id, 0) and other.field = 'from'
     where author.field = 'from' and author.email_key in (${placeholders(addresses)})
       and author.message_id in (${placeholders([0, ...ids])})`,
    [...addresses, 0, ...ids],
  );
  for (const { address, id, kind, open, ...opening } of rows) {
    const topics = [opening, ...subjects.filter((entry) => entry.id === id)].map(({ subject }) =>
      toTopic(subject),
    );
    const thread = {
      id,
      kind,
      isOpen: open === 1,
      topics: new Set(topics.filter(Boolean)),
      replyTos: replyTos.filter((row) => row.id === id && row.address === address).map(({ other }) => other),
    };
    threads.set(address, [...(threads.get(address) ?? []), thread]);
  }
  return threads;
}
