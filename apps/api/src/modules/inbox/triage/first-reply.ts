import type { Tx } from '../../../db/tx';
import type { MessageRow } from '../store/inbox.entity';
import { Party } from '../store/thread.entity';

/** Finds when one of a lead's own people first got a reply that has not come back. Those are the lead and whoever wrote in. */
export async function findFirstReply(tx: Tx, { id, emailKey }: MessageRow): Promise<Date | undefined> {
  await tx.flush();
  const [first] = await tx.execute<{ id: number }[]>(
    `select party.id from party join thread_entry entry on entry.id = entry_id
     where party.message_id = ? and state = 'sent' and not is_automatic
       and sent_at >= (select date from message where id = party.message_id) and (email_key = ? or email_key in (
       select email_key from party author left join thread_entry mail on mail.id = author.entry_id
       where author.message_id = ? and field = 'from' and (mail.id is null or direction = 'in')))
     order by sent_at limit 1`,
    [id, emailKey ?? '', id],
  );
  return (first && (await tx.findOneOrFail(Party, first.id)).sentAt) ?? undefined;
}
