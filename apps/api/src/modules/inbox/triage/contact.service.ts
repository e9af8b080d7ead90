import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '../../../db/database';
import { system } from '../../../platform/actor';
import { Client, ClientDomain, Contact, ContactAddress } from '../message/contact.entity';
import { withContactCleanUp } from '../message/contacts';
import type { Firm, FirmService } from '../message/firm.service';
import type { MessageWriter } from '../message/message-writer.service';
import type { OpenMessage } from '../message/open-message';
import { listParticipants } from '../message/participants';
import { loadDomainFinder, type FindCompanyDomain } from './company-domain';

const batchSize = 5;

/** Makes contacts of an inquiry's people, and puts it under its client. This follows the commit, so no inquiry waits for it. */
export class ContactService {
  private domainFinder: Promise<FindCompanyDomain> | undefined;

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
      const findDomain = await (this.domainFinder ??= loadDomainFinder());
      await firm.refresh();
      await this.db.write(async (tx) => {
        const messages = await writer.openAll(tx, { id: ids, needsContacts: true }, system);
        const described = await firm.describe(tx);
        for (const opened of messages.sort((a, b) => a.row.id - b.row.id))
          await this.link(opened, described, findDomain);
      });
      await nextTurn();
    }
  }

  private async link({ tx, row }: OpenMessage, firm: Firm, findDomain: FindCompanyDomain): Promise<void> {
    row.needsContacts = false;
    if (row.kind !== 'enquiry' || row.spamReason)
      return withContactCleanUp(tx, [row.id], () => Promise.resolve(void (row.clientId = null)));

    for (const { emailKey, name } of await listParticipants(tx, row.id, firm)) {
      const isLead = emailKey === row.emailKey;
      const known = await tx.findOne(ContactAddress, { emailKey }, { populate: ['contact'] });
      const contact = known?.contact ?? tx.create(Contact, { name });
      if (!known) tx.create(ContactAddress, { emailKey, contact });
      // Anyone can type an address into the form, so what is known of a contact is never overwritten from there.
      contact.name ||= name;
      if (isLead) contact.phone ??= row.phone;

      const domain = findDomain(emailKey);
      const isCompany = domain !== undefined && domain !== findDomain(firm.contactEmail);
      let client = isCompany
        ? (await tx.findOne(ClientDomain, { domain }, { populate: ['client'] }))?.client
        : undefined;
      // Someone in Cc, such as a lawyer, does not make their own firm a client.
      if (isCompany && isLead && !client && !contact.clientId && !row.clientId) {
        client = tx.create(Client, { name: domain });
        tx.create(ClientDomain, { domain, client });
      }
      if (client && isLead && client.name === domain) client.name = row.company || domain;
      await tx.flush();
      contact.clientId ??= client?.id;
      if (isLead) row.clientId ??= contact.clientId;
    }
  }
}
