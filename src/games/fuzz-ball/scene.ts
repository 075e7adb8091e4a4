import type { Choice, Scene } from '../../shell/game.js';
import { rules, type Command, type FuzzBallSnapshot } from './rules.js';
import { capacity, settings, type Declared, type FuzzConfig } from './settings.js';
import type { Key } from './stage.js';
import type { State } from './state.js';
import { FuzzView } from './view.js';

function choices(config: FuzzConfig): Choice<Key>[] {
  const mode: Choice<Key> = { setting: 'mode', label: 'mode', options: ['classic', 'arcade'] };
  if (config.mode === 'classic') return [mode];
  const counts = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20].filter((count) => count <= capacity(config));
  const onStart = true;
  return [
    mode,
    { setting: 'difficulty', label: 'difficulty', options: ['easy', 'normal', 'hard'], onStart },
    {
      setting: 'speed',
      label: 'speed',
      options: ['0.5', '0.75', '1', '1.25', '1.5', '2'],
      onStart,
    },
    { setting: 'balls', label: 'balls', options: counts.map(String), onStart },
  ];
}

export const scene: Scene<Declared, State, Command, FuzzBallSnapshot, Key> = {
  tag: 'fuzz-ball',
  settings,
  rules,
  field: ({ grid }) => ({ width: grid.columns, height: grid.rows }),
  choices,
  createView: (stage) => new FuzzView(stage),
};
