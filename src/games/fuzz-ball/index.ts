import { register } from '../../shell/element/define.js';
import { FuzzBall } from './element.js';
import { game } from './game.js';

export * from '../../shell/public.js';
export type { FuzzBallSnapshot } from './rules.js';
export { FuzzBall };

register(game.tag, FuzzBall);

declare global {
  interface HTMLElementTagNameMap {
    'fuzz-ball': FuzzBall;
  }
}
