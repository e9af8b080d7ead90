import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '../../refusal';

const batchSize = 500;
const capacity = 10_000;

interface Waiting<Item> {
  readonly item: Item;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Group commit: whatever arrives during one write shares the next, and its wait for the disk. */
export class WriteQueue<Item> {
  private readonly waiting: Waiting<Item>[] = [];
  private draining: Promise<void> | undefined;

  constructor(private readonly write: (items: Item[]) => Promise<void>) {}

  /** Resolves after the item's commit. */
  add(item: Item): Promise<void> {
    if (this.waiting.length >= capacity) {
      return Promise.reject(new Refusal('unavailable', 'Too many page views are waiting to be stored.'));
    }
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async settled(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    do {
      // SQLite's driver never yields by itself, and other requests must get their turn between batches.
      await nextTurn();
      const batch = this.waiting.splice(0, batchSize);
      try {
        await this.write(batch.map(({ item }) => item));
        for (const { resolve } of batch) resolve();
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    } while (this.waiting.length > 0);
    this.draining = undefined;
  }
}
