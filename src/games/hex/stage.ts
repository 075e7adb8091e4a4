import type { Stage } from '../../shell/game.js';
import type { hexMessages } from './messages.js';
import type { Command, HexState } from './state.js';

export type HexKey = keyof typeof hexMessages;
export type HexStage<State extends HexState = HexState, Key = HexKey> = Stage<State, Command, Key>;
