import type { Scene } from '../../shell/game.js';
import { layOut, type Layout } from '../hex/layout.js';
import type { Command } from '../hex/state.js';
import type { messages } from './messages.js';
import { rules, type SmootShooterSnapshot, type State } from './rules.js';
import { settings, type Declared } from './settings.js';
import { createView } from './view.js';

export type Key = keyof typeof messages;

export const layoutOf = (state: State): Layout => layOut(state, 0.12, 0.14);

export const scene: Scene<Declared, State, Command, SmootShooterSnapshot, Key> = {
  tag: 'smoot-shooter',
  settings,
  rules,
  field: (state) => layoutOf(state).field,
  createView: (stage) => createView(stage, layoutOf(stage.state)),
};
