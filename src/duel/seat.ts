import type { Player } from '../core/state.js';
import type { Line } from './line.js';

/** A page that is playing reports four times a second. */
const SILENCE_MS = 3000;

/** One player's place in a room, which outlasts their connections. */
export class Seat {
  line?: Line;
  name = '';
  wins = 0;
  wantsRematch = false;
  isGone = false;
  /** Its commands are ignored until it has asked for the round again. */
  isVoid = false;
  /** What the page last said of its player. */
  isAttentive = true;
  heardAt = 0;
  playedAt = 0;
  awaySince?: number;

  constructor(
    readonly player: Player,
    readonly key: string,
  ) {}

  /** Works out whether its player is here. Returns whether that has changed. */
  review(now: number, isPlaying: boolean): boolean {
    const isHere =
      !!this.line && this.isAttentive && !(isPlaying && now - this.playedAt > SILENCE_MS);
    if (isHere === (this.awaySince === undefined)) return false;
    this.awaySince = isHere ? undefined : now;
    return true;
  }

  awayFor(now: number): number {
    return now - (this.awaySince ?? now);
  }
}
