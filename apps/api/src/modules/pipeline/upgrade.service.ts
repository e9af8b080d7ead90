import { toCountedValue } from '@postern/contracts/dashboard';
import type { Database } from '../../db/database';
import type { RegroupService } from '../analytics/regroup.service';

const columns = [
  ['source', 'source'],
  ['landing_page', 'entry'],
] as const;

/** Respells the sources and paths that an earlier release stored, in enquiries and traffic alike, so that the two match. */
export class UpgradeService {
  constructor(
    private readonly db: Database,
    private readonly regrouper: RegroupService,
  ) {}

  /** Traffic comes last, because finishing it marks the whole step as done. */
  async run(stopping?: AbortSignal): Promise<void> {
    if (!(await this.regrouper.isDue())) return;
    await this.respellEnquiries();
    await this.regrouper.regroup(stopping);
  }

  private async respellEnquiries(): Promise<void> {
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
