import type { PostQuery, PostSummary } from '@postern/contracts/post';
import type { Database } from '../../../db/database';
import { placeholders } from '../../../db/sql';
import type { Clock } from '../../../platform/clock';
import { Refusal } from '../../../platform/errors';
import { WorkQueue } from '../../../platform/work-queue';
import type { BlogService } from './blog.service';
import { publishedSource } from './post.queries';

const postsPerBatch = 20;
/** These lengths are in characters. The first slice of each post's content is read together with its batch. */
const sliceLength = { first: 10_000, later: 100_000 };

interface Slice {
  readonly id: number;
  readonly text: string;
  /** The size of the whole content and the time of its last change tell whether two slices belong together. */
  readonly bytes: number;
  readonly changed: string | number;
}

export interface PostList {
  /** The number of matching posts on all pages together. */
  readonly total: number;
  readonly json: AsyncIterable<string>;
}

function escapeForJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Writes lists of public posts as JSON, in pieces so small that a reader who stops holds little memory. */
export class PostListService {
  /** However many lists are being read, they use one database connection. */
  private readonly queue = new WorkQueue();

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly blog: BlogService,
  ) {}

  async open(query: PostQuery): Promise<PostList> {
    const { ids, total } = await this.blog.findIds(query);
    return { total, json: this.streamList(ids, !query.summary) };
  }

  /** Gives the size of the content of all public posts together. */
  async countBytes(): Promise<number> {
    const { sql, values } = publishedSource(this.db.dialect.encodeTime(this.clock()));
    const [row] = await this.db.query<{ bytes: string | number | null }>(
      `select sum(octet_length(content)) as bytes ${sql}`,
      values,
    );
    return Number(row?.bytes);
  }

  private async *streamList(ids: readonly number[], hasContent: boolean): AsyncGenerator<string> {
    let json = '[';
    let separator = '';
    for (let start = 0; start < ids.length; start += postsPerBatch) {
      const batch = ids.slice(start, start + postsPerBatch);
      const slices = hasContent ? await this.readSlices(batch, 0, sliceLength.first) : [];
      for (const post of await this.queue.run(() => this.blog.findSummaries(batch))) {
        const slice = slices.find(({ id }) => id === post.id);
        if (hasContent && !slice) continue;
        json += separator;
        separator = ',';
        for await (const piece of slice ? this.streamPost(post, slice) : [JSON.stringify(post)]) {
          json += piece;
          if (json.length < sliceLength.later) continue;
          yield json;
          json = '';
        }
      }
    }
    yield `${json}]`;
  }

  private async *streamPost(post: PostSummary, first: Slice): AsyncGenerator<string> {
    yield `${JSON.stringify(post).slice(0, -1)},"content":"${escapeForJson(first.text)}`;
    let bytesRead = Buffer.byteLength(first.text);
    for (let start = sliceLength.first; bytesRead < first.bytes; start += sliceLength.later) {
      const [slice] = await this.readSlices([post.id], start, sliceLength.later);
      if (!slice?.text || slice.bytes !== first.bytes || slice.changed !== first.changed) {
        throw new Refusal('unavailable', 'A post changed while the list was read. Please try again.');
      }
      bytesRead += Buffer.byteLength(slice.text);
      yield escapeForJson(slice.text);
    }
    yield '"}';
  }

  private readSlices(ids: readonly number[], start: number, length: number): Promise<Slice[]> {
    const { dialect } = this.db;
    const { sql, values } = publishedSource(dialect.encodeTime(this.clock()));
    return this.queue.run(() =>
      this.db.query<Slice>(
        `select id, substr(content, ${start + 1}, ${length}) as text, octet_length(content) as bytes,
          ${dialect.epochMillisecondsSql('updated_at')} as changed ${sql} and id in (${placeholders(ids)})`,
        [...values, ...ids],
      ),
    );
  }
}
