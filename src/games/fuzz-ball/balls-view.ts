import { clamp, lerp, magnitude, range, type Point } from '../../core/math.js';
import { easeInOut, overshoot } from '../../paint/easing.js';
import { scaled, type Art, type Surface } from '../../paint/surface.js';
import type { Frame } from '../../shell/game.js';
import { BALL, ballVariant, PUFF, PUFFS } from './ball-art.js';
import type { Ball } from './balls.js';
import type { FuzzStage } from './stage.js';

const PUFF_SPACING = 0.72;
/** In a larger crowd trails are only clutter, and two thirds of all that is painted. */
const MOST_TRAILS = 3;
const ARRIVAL_SECONDS = 0.5;
const SHRINK_TICKS = 18;

/** A ball as it is seen. */
interface Figure extends Point {
  /** Each puff is towed by the one before, so a trail bends the same at any frame rate. */
  trail: Point[];
  age: number;
}

function figureOf({ x, y, vx, vy }: Ball, age: number): Figure {
  const back = PUFF_SPACING / magnitude(vx, vy);
  const trail = range(1, PUFFS).map((puff) => ({
    x: x - vx * back * puff,
    y: y - vy * back * puff,
  }));
  return { x, y, trail, age };
}

function tow(puff: Point, { x, y }: Point): void {
  const share = PUFF_SPACING / magnitude(puff.x - x, puff.y - y);
  if (share >= 1) return;
  puff.x = lerp(x, puff.x, share);
  puff.y = lerp(y, puff.y, share);
}

export class BallsView {
  readonly #figures: Figure[];
  /** How much larger the balls are on the start screen, so that their faces can be seen. */
  readonly #closeUp: number;
  readonly #large: Art;
  /** A retry has no start screen, and so no close-up to shrink from. */
  #hasPosed = false;

  constructor(
    private readonly stage: FuzzStage,
    private readonly art = BALL,
  ) {
    const { grid, balls } = stage.state;
    this.#closeUp = clamp(Math.sqrt(grid.cells.length / (balls.length + 2)) / 4.4, 1, 10);
    this.#large = scaled(art, this.#closeUp);
    this.#figures = stage.state.balls.map((ball) => figureOf(ball, ARRIVAL_SECONDS));
  }

  draw(surface: Surface, { seconds, blend }: Frame): void {
    const { balls, grid, tick } = this.stage.state;
    const { calm } = surface.look;
    this.#hasPosed ||= this.stage.status === 'ready';
    // From 1 on the start screen to 0 in play.
    const posing = !this.#hasPosed || (calm && tick) ? 0 : 1 - tick / SHRINK_TICKS;
    balls.forEach((ball, index) => {
      const figure = (this.#figures[index] ??= this.#welcome(ball));
      figure.x = lerp(ball.last.x, ball.x, blend);
      figure.y = lerp(ball.last.y, ball.y, blend);
      figure.age += seconds;
      if (!calm && balls.length <= MOST_TRAILS) this.#drawTrail(surface, figure, ball.color);
    });
    balls.forEach((ball, index) => {
      const { x, y, age } = this.#figures[index]!;
      const arrived = age / ARRIVAL_SECONDS;
      const code = ball.code ?? ball.color;
      const variant = ballVariant(code, ball, surface.isTurned);
      const entering = calm ? { alpha: arrived } : { scale: overshoot(arrived) };
      // The usual art is smaller, and so cheaper to move.
      const art = code === ball.color ? BALL : this.art;
      if (posing <= 0)
        return surface.sprite(art, variant, x, y, arrived < 1 ? entering : undefined);
      const scale = lerp(1 / this.#closeUp, 1, easeInOut(posing));
      const margin = (this.#closeUp * scale * 0.75 - 0.5) * posing;
      const inside = (at: number, end: number): number => clamp(at, margin, end - margin);
      surface.sprite(this.#large, variant, inside(x, grid.columns), inside(y, grid.rows), {
        scale,
      });
    });
  }

  #welcome(ball: Ball): Figure {
    this.stage.effects.ring(ball.x, ball.y, ball.color, 2.5);
    return { ...figureOf(ball, 0), trail: range(1, PUFFS).map(() => ({ ...ball.last })) };
  }

  #drawTrail(surface: Surface, figure: Figure, color: number): void {
    const { trail } = figure;
    for (let index = 0; index < PUFFS; index++) {
      const puff = trail[index]!;
      tow(puff, trail[index - 1] ?? figure);
      surface.sprite(PUFF, color * PUFFS + index, puff.x, puff.y);
    }
  }
}
