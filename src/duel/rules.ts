import { commandOf, type Command } from '../core/commands.js';
import type { Rules } from '../core/rules.js';
import type { Logged, Run, RunConfig } from '../core/run.js';
import { TICKS_PER_SECOND, type GameState, type Player } from '../core/state.js';
import type { Move } from '../protocol/duel.js';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
export const PLAYERS = [1, 2] as const;
/** The command that gives a duel up. */
export const RESIGN = 'resign';
/** The happening by which one board affects the other. */
export const CROSSING = 'threat';

export interface DuelState extends GameState {
  wells: { score: number }[];
}

export type DuelRules = Rules<RunConfig, DuelState, Command, object> &
  Required<Pick<Rules<RunConfig, DuelState, Command, object>, 'lanes'>>;

/** A game that both players have agreed on. */
export interface Match<Config extends RunConfig = RunConfig> {
  rules: DuelRules;
  config: Config;
}

export function moveOf({ tick, type, value }: Omit<Logged, 'player'>): Move {
  return value === undefined ? [tick, type] : [tick, type, value];
}

export function commandFor(
  { forms }: Pick<Run, 'forms'>,
  [, type, value]: Move,
  player: Player,
): Command {
  return commandOf(forms, { type, value, player });
}

export const isAim = ({ forms }: Pick<Run, 'forms'>, move?: Move): boolean =>
  !!move && !!forms[move[1]]!.isAim;

/** Of the aims between two other moves, only the last matters. */
export function addMove(run: Pick<Run, 'forms'>, moves: Move[], move: Move): void {
  if (isAim(run, move) && isAim(run, moves.at(-1))) moves.pop();
  moves.push(move);
}
