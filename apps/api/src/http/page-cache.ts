import { LRUCache } from 'lru-cache';
import type { PreparedResponse } from './prepared-response';

const maxBytes = 32 * 1024 * 1024;

/** An entry's key and headers take roughly this much. */
const overheadBytes = 1024;

function countBytes({ bodies }: PreparedResponse): number {
  return [bodies.identity, bodies.br, bodies.gzip].reduce(
    (sum, body) => sum + (body?.length ?? 0),
    overheadBytes,
  );
}

/** Keeps finished pages and files in memory. When it is full, it drops the least recently used. */
export class PageCache {
  private readonly finished = new LRUCache<string, PreparedResponse>({
    maxSize: maxBytes,
    sizeCalculation: countBytes,
  });
  /** Requests that miss the cache at the same time wait for the same build. */
  private readonly building = new Map<string, Promise<PreparedResponse | undefined>>();

  /**
   * Returns the response that is cached under a content version and a name, and builds it if there is none.
   * Everything that can change the response must be part of the version or the name. A build that throws or
   * returns undefined is not cached, and neither is one without a version.
   */
  async get<Built extends PreparedResponse | undefined>(
    version: string | undefined,
    name: string,
    build: () => Promise<Built>,
  ): Promise<Built> {
    if (version === undefined) return build();
    const key = `${version} ${name}`;
    return (this.finished.get(key) ??
      (await (this.building.get(key) ?? this.startBuild(key, build)))) as Built;
  }

  peek(version: string, name: string): PreparedResponse | undefined {
    return this.finished.get(`${version} ${name}`);
  }

  private startBuild(
    key: string,
    build: () => Promise<PreparedResponse | undefined>,
  ): Promise<PreparedResponse | undefined> {
    const result = build()
      .then((response) => {
        if (response) this.finished.set(key, response);
        return response;
      })
      .finally(() => this.building.delete(key));
    this.building.set(key, result);
    return result;
  }
}
