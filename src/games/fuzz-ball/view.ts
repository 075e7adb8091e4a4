import { cellAt, centreOf } from '../../core/cells.js';
import { lerp, type Point } from '../../core/math.js';
import { TICKS_PER_SECOND } from '../../core/state.js';
import type { Rgb } from '../../paint/color.js';
import { scaled, type Art, type Surface } from '../../paint/surface.js';
import type { Frame, HappeningOf, View } from '../../shell/game.js';
import { BallsView } from './balls-view.js';
import { BoardView } from './board-view.js';
import { OPEN } from './grid.js';
import { drawBeam, KNOB, laneOf, SPARK } from './line-art.js';
import { hasArrived, lineFrom, pointOn, type Half } from './line.js';
import { Cursor } from './motion.js';
import { drawOpening } from './opening-view.js';
import { canBuild } from './play.js';
import { paintOutskirts } from './scenery-art.js';
import { seenDirection, type FuzzStage } from './stage.js';
import type { Broke, State, Walled } from './state.js';

const BREAK_SECONDS = 0.55;
const BROKEN: Rgb = [240, 50, 70];

export class FuzzView implements View<State> {
  readonly paintScenery: View['paintScenery'] = paintOutskirts;
  readonly cursor: Cursor;
  /** The length of a CSS pixel in cells, as last drawn. */
  pixel = 0.05;
  #broken: { halves: Half[]; age: number }[] = [];
  /** The knob's rotation, which follows the line's direction. */
  #turn = 0;
  #knob?: Art;

  constructor(
    protected readonly stage: FuzzStage,
    private readonly board = new BoardView(stage),
    private readonly balls = new BallsView(stage),
  ) {
    this.cursor = new Cursor(stage.state.grid);
  }

  react(happening: HappeningOf<State>): void {
    if (happening.type === 'deal') this.board.wipe();
    if (happening.type === 'smash') this.board.refresh();
    if (happening.type === 'break') this.#shatter(happening);
    if (happening.type === 'wall') {
      this.board.raise(happening.halves, happening.captured);
      if (happening.captured.length) this.#celebrate(happening);
    }
  }

  draw(surface: Surface, frame: Frame): boolean {
    const { state, status } = this.stage;
    if (this.pixel !== surface.pixel) this.#knob = undefined;
    this.pixel = surface.pixel;
    this.cursor.glide(frame.seconds);
    const isBoardChanging = this.board.draw(surface, frame.slowSeconds);
    this.drawOnBoard(surface, frame);
    if (state.line.length) this.#drawLine(surface, frame.blend);
    if (this.#broken.length) this.#drawBroken(surface, frame.slowSeconds);
    if (status === 'playing' && this.cursor.isShown && !state.rest) {
      this.#drawCursor(surface, frame.seconds);
    }
    this.balls.draw(surface, frame);
    return isBoardChanging || this.#broken.length > 0;
  }

  /** What lies on the board, under the line and the balls. */
  protected readonly drawOnBoard: (surface: Surface, frame: Frame) => void = (surface) => {
    const { state, status } = this.stage;
    if (status === 'ready' && !state.tick) drawOpening(surface, state);
  };

  #shatter({ halves, ball, costsLife }: Broke): void {
    const { effects, state } = this.stage;
    const size = Math.max(1.5, state.grid.columns / 20);
    this.#broken.push({ halves, age: 0 });
    if (costsLife) {
      this.stage.shake(5);
      effects.float(ball.x, ball.y - size, this.stage.text('lifeLost'));
    }
    for (const half of halves) {
      for (let along = 0; along <= half.length; along += 1.5 * size) {
        const { x, y } = pointOn(half, along);
        const delay = (Math.hypot(x - ball.x, y - ball.y) / size) * 0.03;
        effects.burst(x, y, ball.color, { count: 3, size, delay });
      }
    }
  }

  #celebrate({ captured, points, isBig }: Walled): void {
    const { stage } = this;
    const centres = captured.map((cell) => centreOf(stage.state.grid, cell));
    const mean = (axis: keyof Point): number =>
      centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
    const text = stage.text(isBig ? 'bigCapture' : 'plus', { points });
    stage.effects.float(mean('x'), mean('y'), text, 1, 0.15);
    if (isBig) stage.shake(2);
  }

  #drawLine(surface: Surface, blend: number): void {
    const { line, lineSpeed } = this.stage.state;
    const lag = ((1 - blend) * lineSpeed) / TICKS_PER_SECOND;
    const { accent } = surface.look;
    surface.fill(accent, 0.12, laneOf(line));
    drawBeam(surface, accent, line, { lag });
    for (const half of line) {
      const { x, y } = pointOn(half, Math.max(0, half.length - lag));
      if (!hasArrived(half)) surface.sprite(SPARK, 0, x, y);
    }
  }

  #drawBroken(surface: Surface, seconds: number): void {
    this.#broken = this.#broken.filter((broken) => (broken.age += seconds) < BREAK_SECONDS);
    for (const { halves, age } of this.#broken) {
      drawBeam(surface, BROKEN, halves, { alpha: 1 - age / BREAK_SECONDS });
    }
  }

  #drawCursor(surface: Surface, seconds: number): void {
    const { state } = this.stage;
    const { grid } = state;
    const { x, y, swipe: direction = state.direction } = this.cursor;
    const cell = cellAt(grid, x, y);
    const centre = centreOf(grid, cell);
    // On the beam it has just started, the knob would only be clutter.
    if (state.line.some((half) => half.x === centre.x && half.y === centre.y)) return;
    const { accent, calm } = surface.look;
    const goal = seenDirection(this.stage, direction) === 'vertical' ? 0 : Math.PI / 2;
    const isThere = calm || Math.abs(goal - this.#turn) < 0.01;
    this.#turn = isThere ? goal : lerp(goal, this.#turn, Math.exp(-30 * seconds));
    const isFree = canBuild(state, cell);
    if (isFree) surface.fill(accent, 0.2, laneOf(lineFrom(grid, cell, direction)));
    this.#knob ??= scaled(KNOB, Math.max(1, 14 * surface.pixel));
    const pose = { rotation: this.#turn, alpha: isFree ? 1 : 0.6 };
    surface.sprite(this.#knob, Number(grid.cells[cell] !== OPEN), centre.x, centre.y, pose);
  }
}
