import type { Size } from '../../core/math.js';
import type { GameState } from '../../core/state.js';
import { Effects } from '../../paint/effects.js';
import type { CommonConfig } from '../../settings/common.js';
import type { Controls, Game, Stage, View } from '../game.js';

export type Services = Omit<Stage, 'state' | 'effects'>;

function seedFor({ seed }: CommonConfig): string {
  if (seed === null) return Math.random().toString(36).slice(2, 10);
  return seed.toLowerCase() === 'daily' ? new Date().toISOString().slice(0, 10) : seed;
}

/** One game, from its opening position to its end. */
export class Session {
  readonly seed: string;
  readonly state: GameState;
  readonly field: Size;
  readonly stage: Stage;
  readonly view: View;
  readonly controls: Controls;
  /** The score and level as far as events have told them; the state may be ahead. */
  score = 0;
  level: number;
  hasReachedGoal = false;

  constructor(
    game: Game,
    readonly config: CommonConfig,
    services: Services,
  ) {
    this.seed = seedFor(config);
    this.state = game.rules.create(config, this.seed);
    this.level = this.state.level;
    this.field = game.field(this.state);
    // Inherited rather than copied, so that `status` stays live.
    const own = { state: this.state, effects: new Effects() };
    this.stage = Object.assign(Object.create(services) as Services, own);
    this.view = game.createView(this.stage);
    this.controls = game.createControls(this.stage, this.view);
  }
}
