import { TICK_MS } from './rules.js';

/** Over a longer round trip, commands would come near the end of their grace. */
const LONGEST_TRIP_MS = 1000;

/** The server's clock as a page hears it, which is late by the quickest message so far. */
export class Clock {
  #origin = Infinity;
  #lead = 0;

  tickAt(now: number): number {
    return Math.floor((now - this.#origin + this.#lead) / TICK_MS);
  }

  restart(): void {
    this.#origin = Infinity;
  }

  hear(tick: number, now: number): void {
    this.#origin = Math.min(this.#origin, now - tick * TICK_MS);
  }

  /** On a very slow line the page runs ahead, so that its commands still arrive in time. */
  allowFor(roundTrip: number): void {
    this.#lead = Math.max(0, roundTrip - LONGEST_TRIP_MS);
  }
}
