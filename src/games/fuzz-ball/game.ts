import type { Game } from '../../shell/game.js';
import { HEART } from '../../shell/ui/icons.js';
import { FuzzControls } from './controls.js';
import { claimedShare } from './grid.js';
import { messages } from './messages.js';
import { narrate, tune } from './narration.js';
import type { Command, FuzzBallSnapshot } from './rules.js';
import { scene } from './scene.js';
import type { Declared } from './settings.js';
import type { Key } from './stage.js';
import { levels } from './stars.js';
import type { State } from './state.js';
import type { FuzzView } from './view.js';

/** Of three places down the middle, the one that is furthest from any ball. */
function playAt({ balls, grid }: State): number {
  const roomAt = (down: number): number =>
    Math.min(...balls.map(({ x, y }) => Math.hypot(x / grid.columns - 0.5, y / grid.rows - down)));
  return [0.9, 0.5, 0.1].reduce((best, down) => (roomAt(down) > roomAt(best) ? down : best));
}

export const game: Game<Declared, State, Command, FuzzBallSnapshot, Key> = {
  ...scene,
  messages,
  tune,
  playAt,
  canTurn: true,
  stats: ({ level, lives, grid, target }) => [
    { label: 'level', value: level },
    { label: 'lives', value: lives, icon: HEART, urgent: lives <= 1, isVital: true },
    { label: 'claimed', value: claimedShare(grid), target },
  ],
  levels,
  createControls: (stage, view: FuzzView) => new FuzzControls(stage, view),
  narrate,
};
