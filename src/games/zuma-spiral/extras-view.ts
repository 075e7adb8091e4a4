// What comes and goes around the chain: coins, shots in the air, and power-ups at work.

import { distance } from '../../core/math.js';
import { TICKS_PER_SECOND } from '../../core/state.js';
import { FULL_CIRCLE } from '../../paint/brush.js';
import { overshoot } from '../../paint/easing.js';
import type { Surface } from '../../paint/surface.js';
import { COIN_TICKS } from './coin.js';
import { COIN } from './figure-art.js';
import { BADGE, BEAD, DOT, marbleOf } from './marble-art.js';
import { POWER_SECONDS } from './matches.js';
import { MUZZLE } from './shots.js';
import type { SpiralStage } from './stage.js';
import { POWERS, type State } from './state.js';
import { FROG_RADIUS } from './track.js';

const RING = FROG_RADIUS + 0.3;
const RING_BEADS = 16;

export function drawCoin(surface: Surface, state: State, ticks: number): void {
  const { coin } = state;
  if (!coin) return;
  const age = ticks - coin.since;
  const presence = Math.min(age / 15, (COIN_TICKS - age) / 40);
  const { calm } = surface.look;
  const pose = calm || presence >= 1 ? { alpha: presence } : { scale: overshoot(presence) };
  surface.sprite(COIN, 0, coin.x, coin.y + (calm ? 0 : Math.sin(age / 10) * 0.1), pose);
}

export function drawShots(surface: Surface, stage: SpiralStage, blend: number): void {
  const { shots, track, outcome } = stage.state;
  if (outcome) return;
  for (const shot of shots) {
    const { x, y, dx, dy, color, speed } = shot;
    const flown = distance(shot, track.frog) - MUZZLE;
    const lag = Math.min(flown, speed * (1 - blend));
    for (let back = lag + 0.65; back < Math.min(flown, lag + 1.8); back += 0.3) {
      surface.sprite(DOT, color, x - dx * back, y - dy * back, {
        alpha: 1.2 - (back - lag) * 0.6,
      });
    }
    surface.sprite(...marbleOf(surface, stage, color), x - dx * lag, y - dy * lag);
  }
}

/** Each power-up at work runs down as a ring around the frog. */
export function drawPowers(surface: Surface, state: State): void {
  const { powerEnds, tick, track } = state;
  const { x, y } = track.frog;
  POWERS.forEach((power, index) => {
    if (powerEnds[power] <= tick) return;
    const left = (powerEnds[power] - tick) / (POWER_SECONDS[power] * TICKS_PER_SECOND);
    const beads = Math.ceil(left * RING_BEADS);
    for (let bead = 1; bead <= beads; bead++) {
      const angle = (bead / RING_BEADS - 0.25) * FULL_CIRCLE;
      const [art, variant] = bead < beads ? [BEAD, 0] : [BADGE, index];
      surface.sprite(art, variant, x + Math.cos(angle) * RING, y + Math.sin(angle) * RING);
    }
  });
}
