import { finish, type GameState } from './state.js';

/**
 * A game without its picture. Rules use no DOM, no clock and no randomness but the state's own,
 * so a seed and a list of commands with their ticks always give the same game.
 */
export interface Rules<Config, State extends GameState, Command, Snapshot extends object> {
  create(config: Config, seed: string): State;
  /** Carries out a command at once. Commands are small plain data with whole-number arguments. */
  apply(state: State, command: Command): void;
  /** Whether ticks change anything. While they do not, the game sleeps and only its clock runs. */
  isMoving?(state: State): boolean;
  /** One tick, called only while `isMoving`. */
  step?(state: State): void;
  /** Ends the game at the time limit, where that takes more than a plain loss. */
  timeUp?(state: State): void;
  snapshot(state: State): Snapshot;
}

/**
 * Plays one tick of a moving game, or lets up to `ticks` pass in a waiting one.
 * Returns how many ticks that used.
 */
export function advance<State extends GameState>(
  rules: Rules<never, State, never, object>,
  state: State,
  ticks = 1,
): number {
  if (state.outcome) return ticks;
  const moving = rules.isMoving?.(state);
  const used = moving ? 1 : Math.min(ticks, state.tickLimit - state.tick);
  state.tick += used;
  if (moving) rules.step?.(state);
  if (state.tick >= state.tickLimit && !state.outcome) {
    rules.timeUp?.(state);
    finish(state, 'time');
  }
  return used;
}
