/** How much may come at once, and how much more with each tick. */
export interface Pace {
  burst: number;
  perTick: number;
}

/** Holds something to a pace, in playing time. */
export class Allowance {
  #left: number;
  #tick = 0;

  constructor(private readonly pace: Pace) {
    this.#left = pace.burst;
  }

  hasRoom(tick: number): boolean {
    return this.#leftAt(tick) >= 1;
  }

  spend(tick: number): void {
    this.#left = this.#leftAt(tick) - 1;
    this.#tick = tick;
  }

  #leftAt(tick: number): number {
    return Math.min(this.pace.burst, this.#left + (tick - this.#tick) * this.pace.perTick);
  }
}
