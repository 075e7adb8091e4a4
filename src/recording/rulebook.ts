import type { Command } from '../core/commands.js';
import type { Rules } from '../core/rules.js';
import type { GameState } from '../core/state.js';
import type { CommonSettings } from '../settings/common.js';
import type { Config, Settings } from '../settings/setting.js';

/** A game without its art: all that it takes to play a recording. */
export interface Rulebook<
  Declared extends CommonSettings = CommonSettings,
  State extends GameState = GameState,
  Own extends Command = Command,
  Snapshot extends object = object,
> {
  tag: string;
  settings: Settings<Declared>;
  rules: Rules<Config<Declared>, State, Own, Snapshot>;
}
