import { Run, type RunConfig } from '../core/run.js';
import type { Player } from '../core/state.js';
import type { Move } from '../protocol/duel.js';
import { commandFor, type DuelRules, type DuelState, type Match } from './rules.js';

/** One player's board with a clock of its own. It shares the boards themselves with the other lane. */
export class Lane {
  readonly run: Run<RunConfig, DuelState>;
  /** It goes on counting after the board has ended. */
  tick = 0;
  /** Commands that are known, and still to be played. */
  readonly waiting: Move[];

  constructor(
    { rules, config }: Match,
    shared: DuelState,
    private readonly player: Player,
    moves: Move[],
  ) {
    const alone: DuelRules = {
      ...rules,
      create: () => ({ ...shared, happenings: [] }),
      seats: () => [player],
      step: (state) => rules.lanes.step(state, player),
      timeUp: undefined,
    };
    this.run = new Run(alone, config, '');
    this.waiting = [...moves];
  }

  /** Plays the commands of this tick. */
  flush(): void {
    const { run, waiting } = this;
    while (waiting[0]?.[0] === this.tick) run.send(commandFor(run, waiting.shift()!, this.player));
  }

  step(): void {
    this.flush();
    this.run.advance();
    this.tick++;
  }
}
