import type { Database } from '../../../db/database';
import { inTimeSlices } from '../../../platform/time-slices';

interface PageText {
  readonly id: number;
  readonly title: string;
  readonly content: string;
}

/** Yields the published pages one at a time, because each can hold a megabyte. */
export async function* streamPageTexts(db: Database): AsyncGenerator<PageText> {
  const rows = await db.read((em) =>
    em.execute<{ id: number }[]>('select id from post where is_page = true order by id'),
  );
  for await (const { id } of inTimeSlices(rows)) {
    yield* await db.read((em) =>
      em.execute<PageText[]>('select id, title, content from post where id = ? and is_published', [id]),
    );
  }
}
