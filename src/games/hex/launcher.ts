import { clamp } from '../../core/math.js';
import { fraction, type Random } from '../../core/random.js';
import { DEGREE } from '../../core/trig.js';

export const UPRIGHT = 90 * DEGREE;
const TAP = DEGREE;
/** A key held for less than this many ticks is a tap. */
const TAP_TICKS = 8;
const TURN_GAIN = 8;
const FASTEST_TURN = 160;

export interface Round {
  color: number;
  /** From the author's `ammo`, and so never recoloured. */
  authored: boolean;
}

export interface Launcher {
  angle: number;
  /** How far it turns either way from upright. */
  swing: number;
  /** 1 while turning left, -1 while turning right, otherwise 0. */
  turning: number;
  heldTicks: number;
  /** The loaded piece, then the next. */
  rounds: Round[];
  /** The author's shots that are still to be loaded. */
  ammo: number[];
  /** Its own generator, so that two rivals are dealt the same shots whoever fires first. */
  random: Random;
}

export function createLauncher(swing: number, random: Random): Launcher {
  return { angle: UPRIGHT, swing, turning: 0, heldTicks: 0, rounds: [], ammo: [], random };
}

export function aim(launcher: Launcher, angle: number): void {
  launcher.angle = clamp(angle, UPRIGHT - launcher.swing, UPRIGHT + launcher.swing);
}

export function startTurning(launcher: Launcher, direction: number): void {
  launcher.turning = direction;
  launcher.heldTicks = 0;
  aim(launcher, launcher.angle + direction * TAP);
}

export function keepTurning(launcher: Launcher): void {
  if (!launcher.turning) return;
  const pace = clamp((++launcher.heldTicks - TAP_TICKS) * TURN_GAIN, 0, FASTEST_TURN);
  aim(launcher, launcher.angle + launcher.turning * pace);
}

/** Fills up the launcher. Rivals whose boards differ still get the same colour where they can. */
export function reload(launcher: Launcher, dealt: number[], onBoard: number[]): void {
  while (launcher.rounds.length < 2) {
    const authored = launcher.ammo.shift();
    const wish = dealt[Math.floor(fraction(launcher.random) * dealt.length)]!;
    const spare = onBoard[Math.floor(fraction(launcher.random) * onBoard.length)]!;
    const color = authored ?? (onBoard.includes(wish) ? wish : spare);
    launcher.rounds.push({ color, authored: !!authored });
  }
}
