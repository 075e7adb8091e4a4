import { register } from '../../shell/element/define.js';
import { BubbleStack } from './element.js';
import { game } from './game.js';

export * from '../../shell/public.js';
export type { BubbleStackSnapshot } from './state.js';
export { BubbleStack };

register(game.tag, BubbleStack);

declare global {
  interface HTMLElementTagNameMap {
    'bubble-stack': BubbleStack;
  }
}
