import type { Stage } from '../../shell/game.js';
import type { messages } from './messages.js';
import type { Command, State } from './rules.js';

export type Key = keyof typeof messages;
export type FuzzStage = Stage<State, Command, Key>;
