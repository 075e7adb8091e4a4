import type { Stage } from '../../shell/game.js';
import type { messages } from './messages.js';
import type { Command } from './rules.js';
import type { State } from './state.js';

export type Key = keyof typeof messages;
export type FuzzStage = Stage<State, Command, Key>;
