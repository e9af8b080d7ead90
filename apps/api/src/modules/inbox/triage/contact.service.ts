import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '../../../db/database';
import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import type { MessageWriter } from '../message/message-writer.service';
import { withContactCleanUp } from '../people/contacts';
import type { FirmService } from '../people/firm.service';
import { Message } from '../store/inbox.entity';
import { MergedLead } from '../store/thread.entity';
import { loadDomainFinder, withoutOwnDomain, type FindCompanyDomain } from './company-domain';
import { linkContacts, type Person } from './link-contacts';
import { findOwnPhone } from './merged-leads';

const batchSize = 100;

/** Makes contacts of an inquiry's people, and puts it under its client. This follows the commit, so no inquiry waits for it. */
export class ContactService {
  constructor(
    private readonly db: Database,
    private readonly deps: { readonly firm: FirmService; readonly writer: MessageWriter },
  ) {}

  /** Deals with every message that has changed, oldest first, or with one. */
  async catchUp({ id, stopping }: { id?: number; stopping?: AbortSignal } = {}): Promise<void> {
    const { firm, writer } = this.deps;
    const sql = `select id from message where needs_contacts = true ${id ? `and id = ${id}` : ''} order by id limit ${batchSize}`;
    while (!stopping?.aborted) {
      const ids = (await this.db.query<{ id: number }>(sql)).map((row) => row.id);
      if (ids.length === 0) return;
      const findDomain = await loadDomainFinder();
      await firm.refresh();
      await this.db.write(async (tx) => {
        await writer.lock(tx);
        await this.link(tx, ids, findDomain);
      });
      await nextTurn();
    }
  }

  private async link(tx: Tx, ids: number[], findDomain: FindCompanyDomain): Promise<void> {
    const { isColleague, contactEmail } = await this.deps.firm.describe(tx);
    const chosen = `message.id in (${placeholders(ids)})`;
    const isLive = "kind = 'enquiry' and spam_reason is null";
    const isLead = 'participant.email_key = message.email_key';
    const people = await tx.execute<Person[]>(
      `select message.id as "messageId", participant.email_key as "emailKey", name, ${isLead} as "isLead",
         (client_id is not null or is_client_chosen) as "hasClient",
         case when ${isLead} then company end as company, case when ${isLead} then phone end as phone
       from message join participant on message_id = message.id
       where ${chosen} and ${isLive} and not is_removed order by message.id, participant.id`,
      ids,
    );
    for (const { entry } of await tx.find(
      MergedLead,
      { entry: { message: ids } },
      { populate: ['entry.message'] },
    )) {
      const lead = people.find((person) => person.messageId === entry.message.id && person.isLead);
      if (lead) lead.phone = await findOwnPhone(tx, entry.message);
    }
    await linkContacts(
      this.db,
      tx,
      people.filter(({ emailKey }) => !isColleague(emailKey)),
      withoutOwnDomain(findDomain, contactEmail),
    );

    const rows = await tx.execute<{ id: number }[]>(
      `select id from message where ${chosen} and not (${isLive})`,
      ids,
    );
    const formerIds = rows.map(({ id }) => id);
    if (formerIds.length > 0)
      await withContactCleanUp(tx, formerIds, () =>
        tx.nativeUpdate(Message, { id: formerIds, isClientChosen: false }, { clientId: null }),
      );
    await tx.nativeUpdate(Message, { id: ids }, { needsContacts: false });
  }
}
