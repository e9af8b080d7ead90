import { LRUCache } from 'lru-cache';
import type { Representation } from './prepared-response';

const maxBytes = 16 * 1024 * 1024;

type Rendering = Promise<Representation | undefined>;

function sizeOf({ bodies }: Representation): number {
  return bodies.identity.length + (bodies.br?.length ?? 0) + (bodies.gzip?.length ?? 0) + 1024;
}

/** Finished pages and files, the least recently used dropped first. Requests that miss together share one rendering. */
export class PageCache {
  private readonly pages = new LRUCache<string, Representation>({
    maxSize: maxBytes,
    sizeCalculation: sizeOf,
  });
  private readonly rendering = new Map<string, Rendering>();

  constructor(private readonly enabled: boolean) {}

  /** The key must name everything that the page depends on. What does not exist is not kept. */
  get(key: string, render: () => Rendering): Representation | Rendering {
    if (!this.enabled) return render();
    return this.pages.get(key) ?? this.rendering.get(key) ?? this.fill(key, render);
  }

  peek(key: string): Representation | undefined {
    return this.pages.get(key);
  }

  private fill(key: string, render: () => Rendering): Rendering {
    const page = render()
      .then((rendered) => {
        if (rendered) this.pages.set(key, rendered);
        return rendered;
      })
      .finally(() => this.rendering.delete(key));
    this.rendering.set(key, page);
    return page;
  }
}
