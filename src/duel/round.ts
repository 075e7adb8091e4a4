import { check, formOf } from '../core/commands.js';
import type { Player } from '../core/state.js';
import {
  GRACE_TICKS,
  otherOf,
  type Both,
  type Move,
  type RoundNews,
  type Verdict,
} from '../protocol/duel.js';
import { Arbiter } from './arbiter.js';
import { commandFor, RESIGN, TICK_MS, type Match } from './rules.js';

/** How far ahead of the server's clock a command may be dated, since two clocks drift. */
const LEAD_TICKS = 20;
/** Fewer than a run takes, so that none of them is ever refused as too fast. */
const MOST_IN_A_TICK = 16;
/** A player who sends more than this forfeits, which bounds a round's memory. */
const MOST_MOVES = 20_000;

interface Side {
  /** Nothing can be dated before this any more. */
  through: number;
  count: number;
  /** The tick of the latest command, and how many have had it. */
  latest: { tick: number; count: number };
}

/** One game of a duel, as the server keeps it: a clock, and each player's commands in order. */
export class Round {
  readonly #arbiter: Arbiter;
  readonly #sides: Side[] = [1, 2].map(() => ({
    through: 0,
    count: 0,
    latest: { tick: 0, count: 0 },
  }));

  constructor(
    match: Match,
    readonly number: number,
    seed: string,
    readonly startsAt: number,
  ) {
    this.#arbiter = new Arbiter(match, seed);
  }

  get run(): Arbiter['run'] {
    return this.#arbiter.run;
  }

  get isOver(): boolean {
    return !!this.run.state.outcome;
  }

  tickAt(now: number): number {
    return Math.floor((now - this.startsAt) / TICK_MS);
  }

  throughOf(player: Player): number {
    return this.#sides[player - 1]!.through;
  }

  /** Whether each is one of this game's commands. */
  knows(moves: Move[]): boolean {
    const { run } = this;
    return moves.every(
      (move) =>
        move[1] !== RESIGN &&
        formOf(run.forms, move[1]) &&
        check(run.forms, commandFor(run, move, 1)),
    );
  }

  /** Takes all of a player's next commands, or none if any is dated out of its time. */
  take(player: Player, through: number, moves: Move[], now: number): boolean {
    const side = this.#sides[player - 1]!;
    const present = this.tickAt(now);
    const earliest = Math.max(side.through, present - GRACE_TICKS);
    if (through > Math.max(0, present + LEAD_TICKS)) return false;
    let { latest } = side;
    for (const [tick] of moves) {
      if (tick < Math.max(earliest, latest.tick) || tick > through) return false;
      latest = { tick, count: tick === latest.tick ? latest.count + 1 : 1 };
      if (latest.count > MOST_IN_A_TICK) return false;
    }
    Object.assign(side, { latest, through: Math.max(through, side.through) });
    this.#arbiter.add(player, moves);
    this.#play();
    if ((side.count += moves.length) > MOST_MOVES) this.forfeit(player);
    return true;
  }

  /** Lets time pass on the board of a player who is silent or slow. Returns whether it had to. */
  hurry(player: Player, now: number): boolean {
    const side = this.#sides[player - 1]!;
    const earliest = this.tickAt(now) - GRACE_TICKS;
    if (side.through >= earliest) return false;
    side.through = earliest;
    this.#play();
    return true;
  }

  /** Whatever both have done so far is played first, and may have ended it already. */
  forfeit(player: Player): void {
    this.#arbiter.playTo(Math.max(this.throughOf(1), this.throughOf(2)));
    this.run.send({ type: RESIGN, player });
  }

  /** The round as one player sees it, with themselves as player 1. */
  describeFor(player: Player, now: number): RoundNews {
    const both = <Value>(of: (whose: Player) => Value): Both<Value> => [
      of(player),
      of(otherOf(player)),
    ];
    return {
      type: 'round',
      number: this.number,
      seed: this.run.seed,
      now: this.tickAt(now),
      moves: both((whose) => this.#arbiter.movesOf(whose)),
      through: both((whose) => this.throughOf(whose)),
      verdict: this.#verdictFor(player),
    };
  }

  #verdictFor(player: Player): Verdict | undefined {
    const { outcome, tick } = this.run.state;
    if (!outcome) return undefined;
    const won = outcome.winner === player;
    return { tick, reason: outcome.reason, won, ...(outcome.winner && { winner: won ? 1 : 2 }) };
  }

  #play(): void {
    this.#arbiter.playTo(Math.min(this.throughOf(1), this.throughOf(2)));
  }
}
