import { html, type TemplateResult } from 'lit';
import { catalogue } from 'virtual:catalogue';
import { radioChips } from '../widgets.js';

/** The game itself, which costs nothing while it waits and is never out of date. */
function thumbnail(tag: string): HTMLElement {
  const game = document.createElement(tag);
  game.setAttribute('storage', 'off');
  return game;
}

const options = catalogue.map(({ tag, name }) => ({
  value: tag,
  label: html`<span class="thumbnail" inert>${thumbnail(tag)}</span>${name}`,
}));

export function renderPicker(chosen: string, choose: (tag: string) => void): TemplateResult {
  return radioChips('Game', options, chosen, choose);
}
