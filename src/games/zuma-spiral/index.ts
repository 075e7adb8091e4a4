import { register } from '../../shell/element/define.js';
import { ZumaSpiral } from './element.js';
import { game } from './game.js';

export * from '../../shell/public.js';
export type { ZumaSpiralSnapshot } from './rules.js';
export { ZumaSpiral };

register(game.tag, ZumaSpiral);

declare global {
  interface HTMLElementTagNameMap {
    'zuma-spiral': ZumaSpiral;
  }
}
