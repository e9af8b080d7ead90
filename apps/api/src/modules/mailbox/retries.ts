import { addMilliseconds, type Clock } from '../../platform/clock';

const longestPauseMs = 60_000;
const giveUpAfterMs = 10 * 60_000;
const fewestTries = 5;

interface Failures {
  readonly since: Date;
  readonly count: number;
  readonly dueAt: Date;
}

/** Spaces out the tries of things that fail. Each pause is as long as the failure has lasted, so the pauses double. */
export class Retries<Key> {
  private readonly failures = new Map<Key, Failures>();

  constructor(private readonly clock: Clock) {}

  get keys(): Key[] {
    return [...this.failures.keys()];
  }

  has(key: Key): boolean {
    return this.failures.has(key);
  }

  isDue(key: Key): boolean {
    const failures = this.failures.get(key);
    return !failures || failures.dueAt <= this.clock();
  }

  /** Says whether the thing has failed so often, and for so long, that the failure is not a passing one. */
  isHopeless(key: Key): boolean {
    const failures = this.failures.get(key);
    if (!failures || failures.count < fewestTries) return false;
    return addMilliseconds(failures.since, giveUpAfterMs) <= this.clock();
  }

  recordFailure(key: Key, shortestPauseMs = 0): void {
    const now = this.clock();
    const { since = now, count = 0 } = this.failures.get(key) ?? {};
    const pauseMs = Math.max(shortestPauseMs, Math.min(now.getTime() - since.getTime(), longestPauseMs));
    this.failures.set(key, { since, count: count + 1, dueAt: addMilliseconds(now, pauseMs) });
  }

  forget(key: Key): void {
    this.failures.delete(key);
  }
}
