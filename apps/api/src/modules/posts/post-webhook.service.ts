import { postPath } from '@postern/contracts/blog-paths';
import type { Database } from '../../db/database';
import type { Clock } from '../../platform/clock';
import { sanitizeForChat, type NotificationContent } from '../../platform/notification';
import type { Needs } from './store/dependencies';
import { Post, type PostRow } from './store/post.entity';

function buildNotification(post: Omit<PostRow, 'content'>, publicUrl: string): NotificationContent {
  const { id, title, author, tags, excerpt, publishedAt } = post;
  const url = publicUrl + postPath(post.slug ?? '');
  return {
    type: 'post.published',
    label: `Published post #${id}`,
    webhook: {
      text: `New post, ${sanitizeForChat(title)}: ${url}`,
      data: { id, url, title, author, tags, excerpt, publishedAt: publishedAt?.toISOString() },
    },
  };
}

/** Queues `post.published` once for a post, when it first becomes public. A scheduled post waits for its date. */
export class PostWebhookService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly publicUrl: string,
    private readonly deps: Needs,
  ) {}

  async queueDue(): Promise<void> {
    const { contentVersion, copy, outbox } = this.deps;
    const isPublic = (post: Pick<PostRow, 'isPublished' | 'publishedAt'>): boolean =>
      post.isPublished && !!post.publishedAt && post.publishedAt <= this.clock();
    const waiting = await this.db.read((em) =>
      em.find(Post, { webhook: 'due' }, { fields: ['isPublished', 'publishedAt'] }),
    );
    if (!waiting.some(isPublic)) return;
    const { sendsWebhook, isOn } = (await copy.read()).blog;
    await this.db.write(async (tx) => {
      await contentVersion.lock(tx);
      for (const post of (await tx.find(Post, { webhook: 'due' }, { exclude: ['content'] })).filter(
        isPublic,
      )) {
        post.webhook = 'sent';
        if (sendsWebhook && isOn) outbox.enqueue(tx, buildNotification(post, this.publicUrl));
      }
    });
  }
}
