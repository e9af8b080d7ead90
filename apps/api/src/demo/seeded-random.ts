/** Chance that falls the same way on every run. */
export class Dice {
  private state = 2022;

  /** From 0 up to 1. */
  roll(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }

  below(limit: number): number {
    return Math.floor(this.roll() * limit);
  }

  /** Earlier choices come up more often. */
  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.roll() ** 2.2 * choices.length)] as Choice;
  }
}
