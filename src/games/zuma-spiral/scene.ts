import type { Scene } from '../../shell/game.js';
import { rules, type Command, type ZumaSpiralSnapshot } from './rules.js';
import { settings, type Declared } from './settings.js';
import type { Key } from './stage.js';
import type { State } from './state.js';
import { SpiralView } from './view.js';

export const scene: Scene<Declared, State, Command, ZumaSpiralSnapshot, Key> = {
  tag: 'zuma-spiral',
  settings,
  rules,
  field: ({ track }) => track.field,
  createView: (stage) => new SpiralView(stage),
};
