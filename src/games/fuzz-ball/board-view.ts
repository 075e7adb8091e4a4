import type { Point } from '../../core/math.js';
import type { Context } from '../../paint/brush.js';
import { shade } from '../../paint/color.js';
import { easeInOut } from '../../paint/easing.js';
import type { Surface } from '../../paint/surface.js';
import { GROUND_TILE, paintFloor, SHADOW, WALL_TILE } from './board-art.js';
import { centreOf, OPEN, WALL, type Grid } from './grid.js';
import { paintLane } from './line-art.js';
import type { Half } from './line.js';
import type { FuzzStage } from './stage.js';

const SWEEP_SECONDS = 0.5;
const WIPE_SECONDS = 0.35;

/** Cells side by side in one row. */
type Run = [column: number, row: number, length: number];

/** A new wall cooling, and the ground it captured spreading out from it. */
interface Sweep {
  halves: Half[];
  runs: Run[];
  /** How far the furthest captured cell is from the wall. */
  depth: number;
  age: number;
}

function runsOf({ columns }: Grid, cells: readonly number[]): Run[] {
  const runs: Run[] = [];
  cells.forEach((cell, index) => {
    if (cell % columns && cell - 1 === cells[index - 1]) runs.at(-1)![2]++;
    else runs.push([cell % columns, Math.floor(cell / columns), 1]);
  });
  return runs;
}

/** Draws the floor, the walls and the ground, from a picture that changes only when they do. */
export class BoardView {
  #sweeps: Sweep[] = [];
  /** Seconds since the last level's walls began to fade. Until they have, its picture is kept. */
  #wipeAge = Infinity;
  #isStale = false;

  constructor(private readonly stage: FuzzStage) {}

  raise(halves: Half[], captured: readonly number[]): void {
    const { grid } = this.stage.state;
    const wall = halves[0]!;
    const distance = ({ x, y }: Point): number => Math.abs(wall.dx ? y - wall.y : x - wall.x);
    const depth = captured.reduce(
      (most, cell) => Math.max(most, distance(centreOf(grid, cell))),
      0,
    );
    this.#sweeps.push({ halves, runs: runsOf(grid, captured), depth, age: 0 });
    this.#wipeAge = Infinity;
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
    if (isWiping) surface.paint((ctx) => this.#cover(ctx, surface, this.#wipeAge / WIPE_SECONDS));
    if (!this.#sweeps.length) return isWiping;
    this.#sweeps = this.#sweeps.filter((sweep) => (sweep.age += seconds) < SWEEP_SECONDS);
    for (const sweep of this.#sweeps) this.#drawSweep(surface, sweep);
    return true;
  }

  readonly #drawFloor = (surface: Surface): void => {
    surface.paint((ctx, look) => paintFloor(ctx, look, this.stage.state.grid, 1 / surface.unit));
  };

  readonly #drawBoard = (surface: Surface): void => {
    const { grid } = this.stage.state;
    const eachSolid = (draw: (x: number, y: number, kind: number) => void): void =>
      grid.cells.forEach((kind, cell) => {
        const { x, y } = centreOf(grid, cell);
        if (kind !== OPEN) draw(x, y, kind);
      });
    surface.layer(this.#drawFloor);
    eachSolid((x, y, kind) => kind === WALL && surface.sprite(SHADOW, 0, x, y));
    eachSolid((x, y, kind) => {
      if (kind === WALL) surface.sprite(WALL_TILE, 0, x, y);
      else surface.sprite(GROUND_TILE, (x + y) % 2, x, y);
    });
  };

  /** Lays the bare floor back over the picture, within the present clip. */
  #cover(ctx: Context, surface: Surface, alpha: number): void {
    ctx.save();
    ctx.resetTransform();
    ctx.globalAlpha = alpha;
    surface.layer(this.#drawFloor);
    ctx.restore();
  }

  #drawSweep(surface: Surface, { halves, runs, depth, age }: Sweep): void {
    const progress = age / SWEEP_SECONDS;
    surface.paint((ctx, { accent, calm }) => {
      paintLane(ctx, shade(accent, 0.4, 0.9 * (1 - easeInOut(progress * 1.5))), halves);
      if (!runs.length) return;
      ctx.beginPath();
      for (const [column, row, length] of runs) ctx.rect(column, row, length, 1);
      ctx.clip();
      if (calm) return this.#cover(ctx, surface, 1 - progress);

      // From here on, x is the distance from the wall and y runs along it.
      const wall = halves[0]!;
      ctx.translate(wall.x, wall.y);
      if (wall.dx) ctx.rotate(Math.PI / 2);
      const crest = 1 + depth / 5;
      const front = 0.5 + (depth + crest) * easeInOut(progress);
      const far = surface.field.width + surface.field.height;
      const glow = ctx.createLinearGradient(front - crest, 0, front, 0);
      glow.addColorStop(0, shade(accent, 0.4, 0));
      glow.addColorStop(1, shade(accent, 0.4, 0.8));
      ctx.fillStyle = glow;
      ctx.beginPath();
      for (let side = 0; side < 2; side++) {
        ctx.fillRect(front - crest, -far, crest, 2 * far);
        ctx.rect(front, -far, far, 2 * far);
        ctx.rotate(Math.PI);
      }
      ctx.clip();
      this.#cover(ctx, surface, 1);
    });
  }
}
