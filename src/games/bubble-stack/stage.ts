import type { HexStage } from '../hex/stage.js';
import type { messages } from './messages.js';
import type { State } from './state.js';

export type Key = keyof typeof messages;
export type StackStage = HexStage<State, Key>;
