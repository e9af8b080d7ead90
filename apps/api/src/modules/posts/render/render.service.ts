import { Worker } from 'node:worker_threads';
import type { PageState } from '@postern/contracts/site';
import { findMediaPaths } from '@postern/markdown/media-paths';
import { Refusal } from '../../../platform/errors';
import { WorkerThread } from '../../../platform/worker-thread';
import type { ImageService } from '../../media/image.service';
import type { FeedEntry } from './feed';
import type { PostSource } from './render-post';
import type { PostFacts, TaskInput, TaskName, TaskResult } from './tasks';
import { workerUrl } from './worker-url';

const idleTimeoutMs = 20_000;

/** The largest post that the limits allow fits in this heap. A task that outgrew it would end only the thread. */
const resourceLimits = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 12 };

/** Refuses content that expands past a limit. A post that is already stored that way is shown as it was typed. */
export function requireWithinLimits<Rendered extends PostFacts>(rendered: Rendered): Rendered {
  const { exceededLimit } = rendered;
  if (exceededLimit) throw new Refusal('invalid', exceededLimit, { errors: { content: exceededLimit } });
  return rendered;
}

/** Renders posts, their pages, their cards and HTML mail. A long text takes seconds, so this is done off the main thread. */
export class RenderService {
  private readonly thread = new WorkerThread(() => new Worker(workerUrl, { resourceLimits }), idleTimeoutMs);

  constructor(private readonly images: ImageService) {}

  async toFacts(content: string): Promise<PostFacts> {
    return this.run('facts', await this.toSource(content));
  }

  async toText(content: string): Promise<string> {
    return this.run('text', await this.toSource(content));
  }

  async toTree(content: string): Promise<TaskResult<'tree'>> {
    return this.run('tree', await this.toSource(content));
  }

  async toFeedEntry(content: string, entry: FeedEntry, origin: string): Promise<string> {
    return this.run('feedEntry', { source: await this.toSource(content), entry, origin });
  }

  findLinks(texts: readonly string[], publicUrl: string): Promise<string[][]> {
    return this.run('links', { texts, publicUrl });
  }

  toMailText(html: string): Promise<string> {
    return this.run('mailText', html);
  }

  parseForward(head: string): Promise<TaskResult<'forward'>> {
    return this.run('forward', head);
  }

  renderPage(rendererUrl: string, url: string, state: PageState): Promise<string> {
    return this.run('page', { rendererUrl, url, state });
  }

  drawCard(card: TaskInput<'card'>): Promise<TaskResult<'card'>> {
    return this.run('card', card);
  }

  stopThread(): Promise<void> {
    return this.thread.stop();
  }

  private run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskResult<Name>> {
    return this.thread.ask({ name, input });
  }

  private async toSource(content: string): Promise<PostSource> {
    return { content, images: await this.images.findByPaths(findMediaPaths(content)) };
  }
}
