import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../../platform/errors';

const capacity = 2000;
/** A batch is kept small enough that an enquiry never waits long behind it. */
const batchLimit = { items: 500, characters: 25_000 };
/**
 * A batch waits at most this long for more items, which happens only in a flood of views. Waiting pays off
 * because even a small batch updates hundreds of rollup rows.
 */
const maxWaitForMoreMs = 60;

interface QueuedItem<Item> {
  readonly item: Item;
  readonly characters: number;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Implements group commit: items that arrive together are written in one transaction, and share one sync to disk. */
export class WriteQueue<Item> {
  private readonly queued: QueuedItem<Item>[] = [];
  private draining: Promise<void> | undefined;

  constructor(private readonly writeBatch: (items: Item[]) => Promise<unknown>) {}

  /**
   * Resolves once the item is committed.
   * @param characters the length of the text in the item that a visitor chose, which counts toward the batch's size
   */
  add(item: Item, characters = 0): Promise<void> {
    if (this.queued.length >= capacity) {
      return Promise.reject(new Refusal('unavailable', 'Too many page views are waiting to be stored.'));
    }
    return new Promise((resolve, reject) => {
      this.queued.push({ item, characters, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async waitUntilEmpty(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    do {
      await this.waitForMoreItems();
      const batch = this.takeBatch();
      try {
        await this.writeBatch(batch.map(({ item }) => item));
        for (const { resolve } of batch) resolve();
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    } while (this.queued.length > 0);
    this.draining = undefined;
  }

  /** Waits for as long as items keep arriving. SQLite's driver is synchronous, so this also lets other requests run. */
  private async waitForMoreItems(): Promise<void> {
    const giveUpAt = performance.now() + maxWaitForMoreMs;
    while (true) {
      const lengthBefore = this.queued.length;
      await sleep(1);
      const hasGrown = this.queued.length > lengthBefore;
      if (!hasGrown || this.queued.length >= batchLimit.items || performance.now() >= giveUpAt) return;
    }
  }

  /** Takes items from the front of the queue until one of the limits is reached. It always takes at least one. */
  private takeBatch(): QueuedItem<Item>[] {
    let count = 0;
    let characters = 0;
    for (const next of this.queued) {
      if (count === batchLimit.items || characters > batchLimit.characters) break;
      count += 1;
      characters += next.characters;
    }
    return this.queued.splice(0, count);
  }
}
