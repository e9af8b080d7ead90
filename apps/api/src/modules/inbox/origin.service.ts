import { toCountedValue } from '@postern/contracts/dashboard';
import type { Database } from '../../db/database';

const columns = [
  ['source', 'source'],
  ['landing_page', 'entry'],
] as const;

/** Keeps the origins of earlier enquiries spelled as traffic is, so that the pipeline can match the two. */
export class OriginService {
  constructor(private readonly db: Database) {}

  async regroup(): Promise<void> {
    for (const [column, dimension] of columns) {
      const rows = await this.db.query<{ value: string }>(
        `select distinct ${column} as value from message where ${column} is not null and landing_page is not null`,
        [],
        { isSlow: true },
      );
      for (const { value } of rows) {
        const renamed = toCountedValue(dimension, value);
        if (renamed === value) continue;
        await this.db.write((tx) =>
          tx.execute(`update message set ${column} = ? where ${column} = ? and landing_page is not null`, [
            renamed,
            value,
          ]),
        );
      }
    }
  }
}
