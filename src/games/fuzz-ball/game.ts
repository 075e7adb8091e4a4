import { lazy, modeOf } from '../../core/lazy.js';
import type { Choice, Game } from '../../shell/game.js';
import * as adventureGame from './adventure/game.js';
import type { FuzzConfig } from './config.js';
import { FuzzControls } from './controls.js';
import { claimedShare } from './grid.js';
import { messages } from './messages.js';
import { narrate, tune } from './narration.js';
import type { Command, FuzzBallSnapshot } from './play.js';
import { capacity } from './room.js';
import { rules } from './rules.js';
import { settings, type Declared } from './settings.js';
import type { Key } from './stage.js';
import { levels } from './stars.js';
import type { State } from './state.js';
import { livesStat } from './stats-view.js';
import { FuzzView } from './view.js';

/** It comes with the adventure's rules. */
const adventure = lazy(adventureGame, 'fuzz-ball-adventure');

function choices(config: FuzzConfig): Choice<Key>[] {
  if (config.objective !== null) return [];
  const mode: Choice<Key> = {
    setting: 'mode',
    label: 'mode',
    options: ['classic', 'arcade'],
    extra: 'adventure',
  };
  if (config.mode !== 'arcade') return [mode];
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

/** Of three places down the middle, the one that is furthest from any ball. */
function playAt({ balls, grid }: State): number {
  const roomAt = (down: number): number =>
    Math.min(...balls.map(({ x, y }) => Math.hypot(x / grid.columns - 0.5, y / grid.rows - down)));
  return [0.9, 0.5, 0.1].reduce((best, down) => (roomAt(down) > roomAt(best) ? down : best));
}

export const game: Game<Declared, State, Command, FuzzBallSnapshot, Key> = {
  tag: 'fuzz-ball',
  settings,
  rules,
  field: ({ grid }) => ({ width: grid.columns, height: grid.rows }),
  select: (config) => modeOf(config, { adventure })?.gameAt(config),
  choices,
  features: [adventure],
  createView: (stage) => new FuzzView(stage),
  messages,
  tune,
  playAt,
  canTurn: true,
  stats: (state) => [
    { label: 'level', value: state.level },
    livesStat(state),
    { label: 'claimed', value: claimedShare(state.grid), target: state.target },
  ],
  levels,
  createControls: (stage, view: FuzzView) => new FuzzControls(stage, view),
  minor: ['bump'],
  narrate,
};
