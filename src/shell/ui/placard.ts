import { html, type TemplateResult } from 'lit';
import type { Game } from '../game.js';
import type { Spot } from './model.js';

/** News that stays until play begins. Where the first move begins it, nothing may cover the board. */
export function tellBeforePlay(
  { turnBased }: Game,
  spot: Spot,
  text: string,
): TemplateResult | undefined {
  const style = { notice: turnBased && 'note', field: !turnBased && 'how placard', recap: 'aside' }[
    spot as string
  ];
  return style ? html`<p class=${style} .textContent=${text}></p>` : undefined;
}
