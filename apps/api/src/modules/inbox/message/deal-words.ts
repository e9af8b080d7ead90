import { MergedLead } from '../store/thread.entity';
import type { OpenMessage } from './open-message';

/** Rewrites a deal's title or referrer, with the copies that its merges keep for a split. */
export async function rewriteDealWords(
  { tx, row }: OpenMessage,
  field: 'title' | 'referrer',
  rewrite: (text: string) => string | null,
): Promise<void> {
  row[field] &&= rewrite(row[field]);
  for (const merge of await tx.find(MergedLead, { entry: { message: row } }))
    merge.record = JSON.stringify(JSON.parse(merge.record), (name, value: unknown) =>
      name === field && typeof value === 'string' ? rewrite(value) : value,
    );
}
