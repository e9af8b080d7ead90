import { formatMessageCount } from '@postern/contracts/inbox';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { ActivityService } from '../activity/activity.service';
import type { OutboxService } from '../outbox/outbox.service';
import { Message, type MessageRow } from './inbox.entity';
import { loadMessageDetails, toExportedMessage } from './message-mappers';
import { openSearchIndex } from './search-index';
import { lockMessages } from './store-message';

function findByEmail(tx: Tx, email: string): Promise<MessageRow[]> {
  return tx.find(Message, { emailKey: email.toLowerCase() }, { orderBy: { id: 'asc' } });
}

/** Exports or erases everything that is stored about one email address, and deletes single messages. */
export class PrivacyService {
  constructor(
    private readonly db: Database,
    private readonly activity: ActivityService,
    private readonly outbox: OutboxService,
  ) {}

  count(email: string): Promise<number> {
    return this.db.read(async (em) => (await findByEmail(em, email)).length);
  }

  /** Returns the text of a JSON file with the person's messages and the notifications about them. */
  export(email: string): Promise<string> {
    return this.db.write(async (tx) => {
      const rows = await findByEmail(tx, email);
      const messages = (await loadMessageDetails(tx, rows)).map(toExportedMessage);
      const ids = rows.map(({ id }) => id);
      const notifications = await this.outbox.exportForMessages(tx, ids);
      this.activity.record(tx, 'Exported one person’s data', formatMessageCount(rows.length));
      return JSON.stringify({ email, messages, notifications }, null, 2);
    });
  }

  /** Returns the number of messages that were erased. */
  erase(email: string): Promise<number> {
    return this.deleteAndLog('Erased one person’s data', (tx) => findByEmail(tx, email));
  }

  async deleteMessage(id: number): Promise<void> {
    await this.deleteAndLog('Deleted a message', (tx) => tx.find(Message, { id }));
  }

  private async deleteAndLog(action: string, findRows: (tx: Tx) => Promise<MessageRow[]>): Promise<number> {
    const count = await this.db.write(async (tx) => {
      await lockMessages(this.db, tx);
      const ids = (await findRows(tx)).map(({ id }) => id);
      if (ids.length === 0) return 0;
      await tx.nativeDelete(Message, { id: ids });
      await this.outbox.deleteForMessages(tx, ids);
      await openSearchIndex(this.db).remove(tx, ids);
      const detail = ids.length === 1 ? `Message #${ids[0]}` : formatMessageCount(ids.length);
      this.activity.record(tx, action, detail);
      return ids.length;
    });
    // Deleted text would otherwise stay readable in SQLite's write-ahead log.
    await this.db.purgeDeletedRows();
    return count;
  }
}
