import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../platform/errors';

const capacity = 2000;
/** Small enough that an enquiry never waits long behind one. */
const batchLimit = { items: 500, characters: 25_000 };
/** Only a flood waits this long. A batch updates hundreds of rollup rows however small it is, so few large ones are faster. */
const longestGatheringMs = 60;

interface Waiting<Item> {
  readonly item: Item;
  readonly characters: number;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Group commit: items that come together share one transaction, its rollup rows and its wait for the disk. */
export class WriteQueue<Item> {
  private readonly waiting: Waiting<Item>[] = [];
  private draining: Promise<void> | undefined;

  constructor(private readonly write: (items: Item[]) => Promise<unknown>) {}

  /**
   * Resolves after the item's commit.
   * @param characters of the text in it that a visitor chose
   */
  add(item: Item, characters = 0): Promise<void> {
    if (this.waiting.length >= capacity) {
      return Promise.reject(new Refusal('unavailable', 'Too many page views are waiting to be stored.'));
    }
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, characters, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async settled(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    do {
      await this.gather();
      let characters = 0;
      const end = this.waiting.findIndex(
        (next, index) =>
          index === batchLimit.items ||
          (characters += next.characters) - next.characters > batchLimit.characters,
      );
      const batch = this.waiting.splice(0, end < 0 ? Infinity : end);
      try {
        await this.write(batch.map(({ item }) => item));
        for (const { resolve } of batch) resolve();
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    } while (this.waiting.length > 0);
    this.draining = undefined;
  }

  /** Waits while more keep coming. SQLite's driver never yields by itself, so this is also other requests' turn. */
  private async gather(): Promise<void> {
    const giveUpAt = performance.now() + longestGatheringMs;
    let before;
    do {
      before = this.waiting.length;
      await sleep(1);
    } while (
      this.waiting.length > before &&
      this.waiting.length < batchLimit.items &&
      performance.now() < giveUpAt
    );
  }
}
