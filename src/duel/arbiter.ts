import { Run, type RunConfig } from '../core/run.js';
import type { Player } from '../core/state.js';
import type { Both, Move } from '../protocol/duel.js';
import { commandFor, moveOf, PLAYERS, type DuelState, type Match } from './rules.js';

/** Plays both players' commands in one ordinary run, as far as both are known. What it finds is the truth. */
export class Arbiter {
  readonly run: Run<RunConfig, DuelState>;
  readonly #waiting: Both<Move[]>;

  constructor({ rules, config }: Match, seed: string, [first, second]: Both<Move[]> = [[], []]) {
    this.run = new Run(rules, config, seed);
    this.#waiting = [[...first], [...second]];
  }

  /** Each player's must come in order, and none dated before the run's tick. */
  add(player: Player, moves: Move[]): void {
    this.#waiting[player - 1]!.push(...moves);
  }

  /** All of a player's commands that still matter. */
  movesOf(player: Player): Move[] {
    const played = this.run.log!.filter((entry) => entry.player === player).map(moveOf);
    return this.run.state.outcome ? played : [...played, ...this.#waiting[player - 1]!];
  }

  /** Plays up to a tick, and the commands that are known at it. */
  playTo(tick: number): void {
    const { run } = this;
    const { state } = run;
    for (;;) {
      for (const player of PLAYERS) {
        const waiting = this.#waiting[player - 1]!;
        while (waiting[0]?.[0] === state.tick)
          run.send(commandFor(run, waiting.shift()!, player), [player]);
      }
      if (state.outcome || state.tick >= tick) break;
      run.advance();
    }
    state.happenings.length = 0;
  }
}
