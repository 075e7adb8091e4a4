import { glide, magnitude, type Point } from '../../core/math.js';
import type { Player } from '../../core/state.js';
import { angleOf } from '../../core/trig.js';
import type { Action, ButtonInput, Controls, PointerInput } from '../../shell/game.js';
import { pivotOf } from './flight.js';
import { UPRIGHT } from './launcher.js';
import { seatOf, type Layout } from './layout.js';
import { announceAim } from './narration.js';
import type { HexKey, HexStage } from './stage.js';
import { wellOf, type Command } from './state.js';

const SWAP_ICON = 'M4 8.5h15M15 4.5l4 4-4 4M20 15.5H5M9 11.5l-4 4 4 4';
const SEAT_RADIUS = 0.9;

export class HexControls implements Controls<HexKey, Command> {
  /** The directions that each player holds, latest last. */
  readonly #held: Record<Player, number[]> = { 1: [], 2: [] };

  /** `keys` are for two people, each of whom also has their own half of the field. */
  constructor(
    private readonly stage: HexStage,
    private readonly layout: Layout,
    readonly keys?: Controls['keys'],
  ) {}

  pointer({ phase, start, touch, ...point }: PointerInput): void {
    if (phase === 'leave' || phase === 'cancel') return;
    const { stage, layout } = this;
    const player = this.keys && (start ?? point).x > layout.field.width / 2 ? 2 : 1;
    // A mouse acts as it is pressed; a finger aims until it lifts.
    const acts = phase === (touch ? 'up' : 'down');
    if (this.#isOnSeat(player, point) && this.#isOnSeat(player, start ?? point)) {
      if (acts) stage.send({ type: 'swap', player });
      return;
    }
    const { x, y } = this.#offset(player, point, pivotOf(stage.state));
    stage.send({ type: 'aim', player, angle: angleOf(x, Math.max(0.01, -y)) });
    // Dragging back below the launcher calls the shot off.
    if (acts && (y < 0 || !touch)) stage.send({ type: 'fire', player });
  }

  button(input: ButtonInput): void {
    const { stage } = this;
    const { button, phase } = input;
    const player = this.keys ? input.player : 1;
    if (phase === 'repeat') return;
    if (button === 'left' || button === 'right') {
      this.#turn(player, button === 'left' ? 1 : -1, phase === 'press');
    } else if (phase === 'press') {
      if (button === 'up') stage.send({ type: 'aim', player, angle: UPRIGHT });
      else stage.send({ type: button === 'act' ? 'fire' : 'swap', player });
    }
    if (phase === 'release' && button !== 'act' && player === 1) this.focus(true);
  }

  focus(focused: boolean): void {
    const { state, status } = this.stage;
    if (focused && status === 'playing') announceAim(this.stage, wellOf(state));
  }

  /** The aim that is coming makes these moot, so they cannot change the game. */
  foresee(command: Command, ticks: number): void {
    if (command.type !== 'aim') return;
    const { angle } = wellOf(this.stage.state, command.player).launcher;
    this.stage.send({ ...command, angle: Math.round(glide(angle, command.angle, ticks)) });
  }

  actions(): Action<HexKey>[] {
    const run = (): void => this.stage.send({ type: 'swap' });
    return this.keys ? [] : [{ label: 'swap', icon: SWAP_ICON, run }];
  }

  #turn(player: Player, direction: number, isPressed: boolean): void {
    const held = this.#held[player].filter((other) => other !== direction);
    if (isPressed) held.push(direction);
    this.#held[player] = held;
    const wanted = held.at(-1) ?? 0;
    if (wanted === wellOf(this.stage.state, player).launcher.turning) return;
    this.stage.send({ type: 'turn', player, direction: wanted });
  }

  /** From a place in a player's well to a point on the field. */
  #offset(player: Player, point: Point, place: Point): Point {
    const origin = this.layout.origins[player - 1]!;
    return { x: point.x - origin.x - place.x, y: point.y - origin.y - place.y };
  }

  #isOnSeat(player: Player, point: Point): boolean {
    const { x, y } = this.#offset(player, point, seatOf(this.stage.state));
    return magnitude(x, y) < SEAT_RADIUS;
  }
}
