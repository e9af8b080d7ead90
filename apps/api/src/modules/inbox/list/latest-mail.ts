import type { LatestMail } from '@postern/contracts/inbox';
import type { Database } from '../../../db/database';
import { placeholders } from '../../../db/sql';

const previewLength = 300;

/** Gives the beginning of each message's last personal mail, by the message's id. A sealed one has no words to show. */
export async function findLatestMails(
  db: Database,
  ids: readonly number[],
): Promise<Map<number, LatestMail>> {
  const rows = await db.query<LatestMail & { id: number }>(
    `select message.id, direction, coalesce(name, address) as author, person_id as "personId",
       case when is_sealed then '' else substr(text, 1, ${previewLength}) end as text
     from message join thread_entry mail on mail.id = (
       select id from thread_entry where message_id = message.id and direction <> 'note' and not is_automatic
       order by date desc, id desc limit 1)
     where message.id in (${placeholders([0, ...ids])}) and mail.date >= message.date`,
    [0, ...ids],
  );
  return new Map(rows.map(({ id, ...mail }) => [id, mail]));
}
