import type { Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { randomSecret } from '../../platform/secrets';
import { BlogEdition, Post } from '../posts/post.entity';

/** How late a change by another process can show. */
const trustMs = 50;

interface Reading {
  readonly name: string;
  /** When the next scheduled post appears. */
  readonly endsAt: number;
}

/** Names what readers see, so that a page can be cached under that name. */
export class Edition {
  private last: { reading: Promise<Reading>; readAt: number; result?: Reading } | undefined;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** The name, if it is known without asking the database. */
  known(): string | undefined {
    const { result, readAt = 0 } = this.last ?? {};
    return result && performance.now() - readAt < trustMs && this.clock().getTime() < result.endsAt
      ? result.name
      : undefined;
  }

  async current(): Promise<string> {
    const { name, endsAt } = await this.recent();
    if (this.clock().getTime() < endsAt) return name;
    this.last = undefined;
    return (await this.recent()).name;
  }

  /** A write that readers may notice. Such writes take turns. */
  async change<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    try {
      return await this.db.write(async (tx) => {
        await lockPosts(this.db, tx);
        await tx.nativeDelete(BlogEdition, {});
        await tx.insert(BlogEdition, { name: randomSecret() });
        return work(tx);
      });
    } finally {
      this.last = undefined;
    }
  }

  private recent(): Promise<Reading> {
    if (this.last && performance.now() - this.last.readAt < trustMs) return this.last.reading;
    const reading = this.read();
    // One reading at a time, however slow the database is.
    const last = (this.last = { reading, readAt: Infinity });
    reading.then(
      (result) => Object.assign(last, { result, readAt: performance.now() }),
      () => (last.readAt = -Infinity),
    );
    return reading;
  }

  private read(): Promise<Reading> {
    return this.db.read(async (em) => {
      const [edition] = await em.execute<{ name: string }[]>('select name from blog_edition');
      const scheduled = { isPublished: true, publishedAt: { $gt: this.clock() } };
      const next = await em.findOne(Post, scheduled, {
        fields: ['publishedAt'],
        orderBy: { publishedAt: 'asc' },
      });
      const endsAt = next?.publishedAt?.getTime() ?? Infinity;
      return { name: `${edition?.name} ${endsAt}`, endsAt };
    });
  }
}

export function lockPosts(db: Database, tx: Tx): Promise<void> {
  return db.lock(tx, 'posts');
}
