import { lerp, range, type Point } from '../../core/math.js';
import { overshoot } from '../../paint/easing.js';
import type { Surface } from '../../paint/surface.js';
import type { Frame } from '../../shell/game.js';
import { BALL, ballVariant, PUFF, PUFFS } from './ball-art.js';
import type { Ball } from './balls.js';
import type { FuzzStage } from './stage.js';

const PUFF_SPACING = 0.42;
const ARRIVAL_SECONDS = 0.5;

/** A ball as it is seen. */
interface Figure extends Point {
  /** Each puff is towed by the one before, so a trail bends the same at any frame rate. */
  trail: Point[];
  age: number;
}

function figureOf({ x, y, vx, vy }: Ball, age: number): Figure {
  const back = PUFF_SPACING / Math.hypot(vx, vy);
  const trail = range(1, PUFFS).map((puff) => ({
    x: x - vx * back * puff,
    y: y - vy * back * puff,
  }));
  return { x, y, trail, age };
}

function tow(puff: Point, { x, y }: Point): void {
  const share = PUFF_SPACING / Math.hypot(puff.x - x, puff.y - y);
  if (share >= 1) return;
  puff.x = lerp(x, puff.x, share);
  puff.y = lerp(y, puff.y, share);
}

export class BallsView {
  readonly #figures: Figure[];

  constructor(private readonly stage: FuzzStage) {
    this.#figures = stage.state.balls.map((ball) => figureOf(ball, ARRIVAL_SECONDS));
  }

  draw(surface: Surface, { seconds, blend }: Frame): void {
    const { balls } = this.stage.state;
    const { calm } = surface.look;
    balls.forEach((ball, index) => {
      const figure = (this.#figures[index] ??= this.#welcome(ball));
      figure.x = lerp(ball.last.x, ball.x, blend);
      figure.y = lerp(ball.last.y, ball.y, blend);
      figure.age += seconds;
      if (!calm) this.#drawTrail(surface, figure, ball.color);
    });
    balls.forEach((ball, index) => {
      const { x, y, age } = this.#figures[index]!;
      const arrived = age / ARRIVAL_SECONDS;
      const pose =
        arrived >= 1 ? undefined : calm ? { alpha: arrived } : { scale: overshoot(arrived) };
      surface.sprite(BALL, ballVariant(ball.color, ball), x, y, pose);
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
