import { messageCount } from '@postern/contracts/inbox';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { ActivityService } from '../activity/activity.service';
import type { OutboxService } from '../outbox/outbox.service';
import { Message, type MessageRow } from './inbox.entity';
import { loadMessageDetails, toExportedMessage } from './message-mappers';
import { openSearchIndex } from './search-index';
import { lockMessages } from './store-message';

function sentFrom(tx: Tx, email: string): Promise<MessageRow[]> {
  return tx.find(Message, { emailKey: email.toLowerCase() }, { orderBy: { id: 'asc' } });
}

/** Hands over, or removes, all that is held on a person or a message. */
export class PrivacyService {
  constructor(
    private readonly db: Database,
    private readonly activity: ActivityService,
    private readonly outbox: OutboxService,
  ) {}

  count(email: string): Promise<number> {
    return this.db.read(async (em) => (await sentFrom(em, email)).length);
  }

  /** @returns the text of a JSON file */
  export(email: string): Promise<string> {
    return this.db.write(async (tx) => {
      const rows = await sentFrom(tx, email);
      const messages = (await loadMessageDetails(tx, rows)).map(toExportedMessage);
      const notifications = await this.outbox.exportForMessages(
        tx,
        messages.map(({ id }) => id),
      );
      this.activity.record(tx, 'Exported one person’s data', messageCount(rows.length));
      return JSON.stringify({ email, messages, notifications }, null, 2);
    });
  }

  /** @returns how many messages were erased */
  erase(email: string): Promise<number> {
    return this.remove('Erased one person’s data', (tx) => sentFrom(tx, email));
  }

  async deleteMessage(id: number): Promise<void> {
    await this.remove('Deleted a message', (tx) => tx.find(Message, { id }));
  }

  private async remove(action: string, find: (tx: Tx) => Promise<MessageRow[]>): Promise<number> {
    const count = await this.db.write(async (tx) => {
      await lockMessages(this.db, tx);
      const ids = (await find(tx)).map(({ id }) => id);
      if (ids.length === 0) return 0;
      await tx.nativeDelete(Message, { id: ids });
      await this.outbox.deleteForMessages(tx, ids);
      await openSearchIndex(this.db).remove(tx, ids);
      this.activity.record(
        tx,
        action,
        ids.length === 1 ? `Message #${ids.join()}` : messageCount(ids.length),
      );
      return ids.length;
    });
    await this.db.purgeDeletedRows();
    return count;
  }
}
