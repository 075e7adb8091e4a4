import { clamp, type Point } from '../../core/math.js';
import { pivotOf } from './flight.js';
import { centreOf, lineOf, occupied, piecesOf, rowOf, touching, type Piece } from './grid.js';
import { seatOf } from './layout.js';
import { fall, glide, GROW, nudge, POP, SQUASH, STAY, WILT, type Motion } from './motion.js';
import { dropPoints, matchPoints } from './shooting.js';
import type { HexStage } from './stage.js';
import type { HexHappening, Landing, Well } from './state.js';

/** The longest that a pop takes to ripple through its group. */
const RIPPLE_SECONDS = 0.25;
/** A new board waits this long for the last one to fall. */
const DEAL_DELAY = 0.6;
/** The pieces of one shot share these, with at least one each. */
const POP_SPARKS = 12;
const DROP_SPARKS = 4;
const BIG_POP = 5;
const BIG_DROP = 6;

/** Turns what happens in one well into moves and effects. */
export class Reactions {
  constructor(
    private readonly stage: HexStage,
    private readonly well: Well,
    private readonly origin: Point,
    private readonly motion: Motion,
  ) {}

  react(happening: HexHappening): void {
    const { motion, stage, origin } = this;
    const { grid } = this.well;
    switch (happening.type) {
      case 'fire':
        motion.fire();
        return this.#load(false);
      case 'swap':
        return this.#load(true);
      case 'recolor':
        return this.#recolor(happening.round);
      case 'bounce':
        return this.#burst(happening.at, 3, 0);
      case 'land':
        return happening.popped.length || happening.dropped.length
          ? this.#clearAway(happening)
          : this.#stick(happening.cell);
      case 'rattle':
        return motion.rattle();
      case 'shift':
        return motion.shift(happening.pieces, happening.ceiling);
      case 'deal':
        motion.shift(0, happening.ceiling);
        for (const cell of occupied(grid)) {
          const delay = DEAL_DELAY + (0.6 * rowOf(grid, cell)) / grid.rows;
          motion.cells.set(cell, motion.start(GROW, delay));
        }
        return;
      case 'arrive':
        return happening.cells.forEach((cell, index) => {
          const below = pivotOf(grid).y + 2 - centreOf(grid, cell).y;
          motion.cells.set(cell, motion.start(glide(0, below, 0.4), index * 0.03));
        });
      case 'cleared': {
        const text = stage.text('plus', { points: happening.points });
        const y = origin.y + lineOf(grid) * 0.85;
        return stage.effects.float(origin.x + grid.columns / 2, y, text, 1.8, 0.4);
      }
      case 'overflow':
        return this.#lose();
    }
  }

  /** The board fades from the bottom up, and leaves lit what crossed the line. */
  #lose(): void {
    const { motion, stage, origin } = this;
    const { grid } = this.well;
    const arrival = motion.isShifting ? 0.5 : 0;
    stage.shake(7);
    const cells = occupied(grid);
    piecesOf(grid, cells).forEach((piece, index) => {
      const above = 1 - piece.y / lineOf(grid);
      motion.cells.set(cells[index]!, motion.start(WILT, arrival + above * 0.25));
      if (above > 0) return;
      // As a leaving piece, it is drawn over the launcher.
      motion.leaving.push({ ...piece, ...motion.start(STAY, arrival) });
      stage.effects.ring(origin.x + piece.x, origin.y + piece.y, piece.color, 2, arrival);
    });
  }

  #load(isSwap: boolean): void {
    const { motion } = this;
    const pivot = pivotOf(this.well.grid);
    const seat = seatOf(this.stage.state);
    const x = seat.x - pivot.x;
    const y = seat.y - pivot.y;
    motion.rounds[0] = motion.start({ ...glide(x, y, 0.28, 0.9), fades: undefined });
    motion.rounds[1] = motion.start(isSwap ? glide(-x, -y, 0.28, -0.3) : GROW);
  }

  #recolor(round: number): void {
    const { grid, launcher } = this.well;
    const { x, y } = round ? seatOf(this.stage.state) : pivotOf(grid);
    const { color } = launcher.rounds[round]!;
    this.motion.rounds[round] = this.motion.start(SQUASH);
    this.stage.effects.ring(this.origin.x + x, this.origin.y + y, color, 1.3);
    this.#burst({ x, y, color }, 6, 0);
  }

  #stick(cell: number): void {
    const { motion } = this;
    const { grid } = this.well;
    const hit = centreOf(grid, cell);
    motion.cells.set(cell, motion.start(SQUASH));
    for (const other of touching(grid, cell)) {
      const { x, y } = centreOf(grid, other);
      motion.cells.set(other, motion.start(nudge(x - hit.x, y - hit.y)));
    }
  }

  #clearAway({ popped, dropped }: Landing): void {
    const { motion, stage, origin } = this;
    const { grid } = this.well;
    const hit = popped[0] ?? dropped[0]!;
    const pace = Math.min(0.045, RIPPLE_SECONDS / popped.length);
    popped.forEach((piece, index) => {
      motion.leaving.push({ ...piece, ...motion.start(POP, index * pace) });
      this.#burst(piece, Math.ceil(POP_SPARKS / popped.length), index * pace + 0.06);
    });
    if (popped.length + dropped.length >= BIG_POP)
      stage.effects.ring(origin.x + hit.x, origin.y + hit.y, hit.color, 1.4);
    this.#showPoints(hit, matchPoints(popped.length), 1, 0);

    const delay = popped.length * pace;
    const middle = dropped.reduce((sum, { x }) => sum + x, 0) / dropped.length;
    const floor = pivotOf(grid).y + 0.5;
    for (const piece of dropped) {
      const drift = (piece.x - middle) * 0.4 + Math.random() - 0.5;
      const x = clamp(piece.x + drift, 0.5, grid.columns - 0.5);
      const move = fall(x - piece.x, floor - piece.y);
      motion.leaving.push({ ...piece, ...motion.start(move, delay) });
      const landed = { x, y: floor, color: piece.color };
      motion.leaving.push({
        ...landed,
        ...motion.start({ ...POP, waits: true }, delay + move.seconds),
      });
      this.#burst(landed, Math.ceil(DROP_SPARKS / dropped.length), delay + move.seconds);
    }
    if (!dropped.length) return;
    const { x, y } = dropped[dropped.length >> 1]!;
    const below = { x, y: Math.max(y, hit.y) + 1.6 };
    const emphasis = Math.min(2, 1.2 + dropped.length / 12);
    this.#showPoints(below, dropPoints(dropped.length), emphasis, delay + 0.1);
    if (dropped.length >= BIG_DROP) stage.shake(3);
  }

  #showPoints({ x, y }: Point, points: number, emphasis: number, delay: number): void {
    const { stage, origin } = this;
    if (!points) return;
    stage.effects.float(
      origin.x + x,
      origin.y + y,
      stage.text('plus', { points }),
      emphasis,
      delay,
    );
  }

  #burst({ x, y, color }: Piece, count: number, delay: number): void {
    this.stage.effects.burst(this.origin.x + x, this.origin.y + y, color, { count, delay });
  }
}
