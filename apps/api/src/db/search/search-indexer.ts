import { WorkQueue } from '../../platform/work-queue';
import type { SearchIndex, TextLoader } from './search-index';

interface CatchUpOptions {
  readonly stopping?: AbortSignal;
  /** A search that goes on from this id does not need the blocks above it. */
  readonly belowId?: number;
}

/** Builds an index's queued blocks. Each search waits for this, and a job does it ahead of time. */
export class SearchIndexer {
  /** Each build waits for the one before it, so that simultaneous searches do not build the same block. */
  private readonly builds = new WorkQueue();

  constructor(
    private readonly index: SearchIndex,
    private readonly loadTexts: TextLoader,
  ) {}

  /** Resolves once the index holds every change that was committed before the call. */
  async catchUp({ stopping, belowId }: CatchUpOptions = {}): Promise<void> {
    for (const block of await this.index.listQueuedBlocks(belowId)) {
      let isBuilt = false;
      while (!isBuilt && !stopping?.aborted)
        isBuilt = await this.builds.run(() => this.index.rebuild(block, this.loadTexts));
    }
  }
}
