import { setTimeout as delay } from 'node:timers/promises';
import type { ContentVersion } from './content-version.service';

/** After a change, a request that can do with the value from before waits this long for the new one. */
const maxWaitMs = 1000;

export interface Versioned<Value> {
  readonly version: string;
  readonly value: Value;
}

interface Load<Value> {
  readonly version: string;
  readonly result: Promise<Versioned<Value>>;
  readonly finishedOrLate: Promise<unknown>;
}

/** Keeps one value that is read from the database, and reads it again when the content version changes. */
export class ContentCache<Value> {
  private loaded: Versioned<Value> | undefined;
  private loading: Load<Value> | undefined;

  constructor(
    private readonly contentVersion: ContentVersion,
    private readonly load: () => Promise<Value>,
  ) {}

  /** Throws if the database cannot be read. */
  async current(): Promise<Versioned<Value>> {
    const version = await this.contentVersion.current();
    return this.loaded?.version === version ? this.loaded : this.loadOnce(version).result;
  }

  /** Gives what `current` would, unless that needs a query. */
  peek(): Versioned<Value> | undefined {
    return this.loaded?.version === this.contentVersion.peek() ? this.loaded : undefined;
  }

  /** Gives the last value if the database is down or slow. */
  async currentOrLastKnown(): Promise<Versioned<Value>> {
    const version = await this.contentVersion.currentOrLastKnown();
    if (this.loaded?.version !== version) await this.loadOnce(version).finishedOrLate;
    return this.lastKnown();
  }

  /** `current` must have succeeded once. There is no default to fall back to, because it could make a false claim. */
  lastKnown(): Versioned<Value> {
    if (!this.loaded) throw new Error('The cache has not been filled');
    return this.loaded;
  }

  private loadOnce(version: string): Load<Value> {
    if (this.loading?.version === version) return this.loading;
    const result = this.load()
      .then((value) => {
        // A later load may have overtaken this one.
        if (this.loading === load || !this.loaded) this.loaded = { version, value };
        return { version, value };
      })
      .finally(() => {
        if (this.loading === load) this.loading = undefined;
      });
    const late = delay(maxWaitMs, undefined, { ref: false });
    const load: Load<Value> = {
      version,
      result,
      finishedOrLate: Promise.race([Promise.allSettled([result]), late]),
    };
    return (this.loading = load);
  }
}
