import type { PageState } from '@postern/contracts/site';
import { findMediaPaths } from '@postern/markdown/media-paths';
import { Refusal } from '../../../platform/errors';
import type { ImageService } from '../../media/image.service';
import type { FeedEntry } from './feed';
import type { PostSource } from './render-post';
import { RenderThread } from './render-thread';
import type { PostFacts, TaskInput, TaskResult } from './tasks';

/** Refuses content that expands past a limit. A post that is already stored that way is shown as it was typed. */
export function requireWithinLimits<Rendered extends PostFacts>(rendered: Rendered): Rendered {
  const { exceededLimit } = rendered;
  if (exceededLimit) throw new Refusal('invalid', exceededLimit, { errors: { content: exceededLimit } });
  return rendered;
}

/** Renders posts, their pages, their cards and HTML mail. A long text takes seconds, so this is done off the main thread. */
export class RenderService {
  private readonly thread = new RenderThread();

  constructor(private readonly images: ImageService) {}

  async toFacts(content: string): Promise<PostFacts> {
    return this.thread.run('facts', await this.toSource(content));
  }

  async toText(content: string): Promise<string> {
    return this.thread.run('text', await this.toSource(content));
  }

  async toTree(content: string): Promise<TaskResult<'tree'>> {
    return this.thread.run('tree', await this.toSource(content));
  }

  async toFeedEntry(content: string, entry: FeedEntry, origin: string): Promise<string> {
    return this.thread.run('feedEntry', { source: await this.toSource(content), entry, origin });
  }

  findLinks(texts: readonly string[], publicUrl: string): Promise<string[][]> {
    return this.thread.run('links', { texts, publicUrl });
  }

  toMailText(html: string): Promise<string> {
    return this.thread.run('mailText', html);
  }

  parseForward(head: string): Promise<TaskResult<'forward'>> {
    return this.thread.run('forward', head);
  }

  renderPage(rendererUrl: string, url: string, state: PageState): Promise<string> {
    return this.thread.run('page', { rendererUrl, url, state });
  }

  drawCard(card: TaskInput<'card'>): Promise<TaskResult<'card'>> {
    return this.thread.run('card', card);
  }

  stopThread(): Promise<void> {
    return this.thread.stop();
  }

  private async toSource(content: string): Promise<PostSource> {
    return { content, images: await this.images.findByPaths(findMediaPaths(content)) };
  }
}
