/** Random numbers from a fixed seed, so that the demo looks the same on every run. */
export class SeededRandom {
  private state = 2022;

  /** Gives a number from 0 up to 1, by the Park-Miller generator. */
  next(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }

  integerBelow(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  /** Picks one of the choices. Earlier ones come up more often. */
  pickWeighted<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.next() ** 2.2 * choices.length)] as Choice;
  }
}
