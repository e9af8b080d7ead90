import { newPostSchema, type NewPost, type Post as PostView } from '@postern/contracts/post';
import type { Clock } from '../../clock';
import type { Database } from '../../db/database';
import { validate } from '../../refusal';
import { Post } from './post.entity';

export class PostService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async create(input: NewPost): Promise<void> {
    const { publishedAt = this.clock(), ...post } = validate(newPostSchema, input);
    await this.db.write((tx) => tx.persist(tx.create(Post, { ...post, publishedAt })).flush());
  }

  /** Newest first. A post dated in the future waits for its time. */
  async published(): Promise<PostView[]> {
    const posts = await this.db.read((em) =>
      em.find(
        Post,
        { isPublished: true, publishedAt: { $lte: this.clock() } },
        { orderBy: { publishedAt: 'desc', id: 'desc' } },
      ),
    );
    return posts.map(({ id, title, content, author, publishedAt, tags, isPublished }) => ({
      id,
      title,
      content,
      author,
      publishedAt: publishedAt.toISOString(),
      tags: tags ?? null,
      isPublished,
    }));
  }
}
