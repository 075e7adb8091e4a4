import { centreOf } from '../../core/cells.js';
import type { Point } from '../../core/math.js';
import { mix, WHITE } from '../../paint/color.js';
import { newKey } from '../../paint/diffed-canvas.js';
import { easeInOut } from '../../paint/easing.js';
import type { Patch } from '../../paint/patches.js';
import type { Compose, Paint, Surface } from '../../paint/surface.js';
import { GROUND_TILE, paintFloor, SHADOW, WALL_TILE } from './board-art.js';
import { cellsOf, GROUND, WALL, type Grid } from './grid.js';
import { laneOf } from './line-art.js';
import type { Half } from './line.js';
import { patchesOf, slice } from './patches-view.js';
import type { FuzzStage } from './stage.js';

const SWEEP_SECONDS = 0.5;
const CREST_STEPS = 4;
const WIPE_SECONDS = 0.35;
/** The floor is the same in every game of one size and look. */
const FLOOR_INPUTS = [newKey()];

/** A new wall cooling, and the ground it captured spreading out from it. */
interface Sweep {
  wall: Half;
  lane: Patch;
  patches: Patch[];
  /** How far the furthest captured cell is from the wall. */
  depth: number;
  age: number;
}

function drawTiles(surface: Surface, { columns, rows }: Grid): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) surface.sprite(GROUND_TILE, (x + y) % 2, x + 0.5, y + 0.5);
  }
}

/** Draws the floor, the walls and the ground, from a picture that changes only when they do. */
export class BoardView {
  #sweeps: Sweep[] = [];
  /** Seconds since the last level's walls began to fade. Until they have, its picture is kept. */
  #wipeAge = Infinity;
  #isStale = false;

  /** `ground` draws the field as if all of it were claimed, and `drawLying` what rests on it. */
  constructor(
    private readonly stage: FuzzStage,
    private readonly ground: Compose = (surface) => drawTiles(surface, stage.state.grid),
    private readonly drawLying?: Compose,
  ) {}

  raise(halves: Half[], captured: readonly number[]): void {
    const { grid } = this.stage.state;
    const wall = halves[0]!;
    const distance = ({ x, y }: Point): number => Math.abs(wall.dx ? y - wall.y : x - wall.x);
    const depth = captured.reduce(
      (most, cell) => Math.max(most, distance(centreOf(grid, cell))),
      0,
    );
    const patches = patchesOf(captured, grid.columns);
    this.#sweeps.push({ wall, lane: laneOf(halves), patches, depth, age: 0 });
    this.#wipeAge = Infinity;
    this.#isStale = true;
  }

  /** Cells have changed with no wall raised. */
  refresh(): void {
    this.#isStale = true;
  }

  wipe(): void {
    this.#wipeAge = 0;
    this.#isStale = true;
  }

  /** Returns whether it is still changing. */
  draw(surface: Surface, seconds: number): boolean {
    const isWiping = (this.#wipeAge += seconds) < WIPE_SECONDS;
    if (this.#isStale && !isWiping) {
      surface.invalidate(this.#drawBoard);
      this.#isStale = false;
    }
    surface.layer(this.#drawBoard);
    if (isWiping) surface.layer(this.#drawFloor, undefined, this.#wipeAge / WIPE_SECONDS);
    if (!this.#sweeps.length) return isWiping;
    this.#sweeps = this.#sweeps.filter((sweep) => (sweep.age += seconds) < SWEEP_SECONDS);
    for (const sweep of this.#sweeps) this.#drawSweep(surface, sweep);
    return true;
  }

  readonly #drawFloor = (surface: Surface): void => {
    const paint: Paint = (ctx, look) =>
      paintFloor(ctx, look, this.stage.state.grid, 1 / surface.unit);
    surface.paint(paint, undefined, FLOOR_INPUTS);
  };

  readonly #drawBoard = (surface: Surface): void => {
    const { grid } = this.stage.state;
    const walls = cellsOf(grid, WALL).map((cell) => centreOf(grid, cell));
    const ground = patchesOf(cellsOf(grid, GROUND), grid.columns);
    surface.layer(this.#drawFloor);
    for (const { x, y } of walls) surface.sprite(SHADOW, 0, x, y);
    surface.layer(this.ground, ground);
    for (const { x, y } of walls) surface.sprite(WALL_TILE, 0, x, y);
    this.drawLying?.(surface);
  };

  /** The picture already has the new ground, so this hides what the sweep has yet to reach. */
  #drawSweep(surface: Surface, { wall, lane, patches, depth, age }: Sweep): void {
    const progress = age / SWEEP_SECONDS;
    const { accent, calm } = surface.look;
    const glow = mix(accent, WHITE, 0.4);
    const heat = 0.9 * (1 - easeInOut(progress * 1.5));
    if (heat) surface.fill(glow, heat, lane);
    if (!patches.length) return;
    if (calm) return surface.layer(this.#drawFloor, patches, 1 - progress);
    const crest = 1 + depth / 5;
    const front = 0.5 + (depth + crest) * easeInOut(progress);
    for (const side of [-1, 1]) {
      const band = (near: number, far: number): Patch[] => {
        const [axis, middle] = wall.dx ? (['y', wall.y] as const) : (['x', wall.x] as const);
        return slice(
          patches,
          axis,
          middle + side * Math.max(0, near),
          middle + side * Math.max(0, far),
        );
      };
      surface.layer(this.#drawFloor, band(front, Infinity));
      // Flat steps, since a gradient this large costs more than the rest of the frame.
      for (let step = 0; step < CREST_STEPS; step++) {
        const far = front - (crest * step) / CREST_STEPS;
        const alpha = 0.8 * (1 - step / CREST_STEPS);
        for (const patch of band(far - crest / CREST_STEPS, far)) surface.fill(glow, alpha, patch);
      }
    }
  }
}
