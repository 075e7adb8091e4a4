import { register } from '../../shell/element/define.js';
import { ColorBlocks } from './element.js';
import { game } from './game.js';

export * from '../../shell/public.js';
export type { ColorBlocksSnapshot } from './rules.js';
export { ColorBlocks };

register(game.tag, ColorBlocks);

declare global {
  interface HTMLElementTagNameMap {
    'color-blocks': ColorBlocks;
  }
}
