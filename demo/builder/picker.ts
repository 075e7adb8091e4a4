import { html, type TemplateResult } from 'lit';
import { catalogue, type GameEntry } from 'virtual:catalogue';
import { radioChips } from '../widgets.js';

/** The game itself, which costs nothing while it waits and is never out of date. */
function thumbnail({ tag, settings }: GameEntry): HTMLElement {
  const game = document.createElement(tag);
  game.setAttribute('storage', 'off');
  // Few cells, so that the pieces can be made out.
  if (settings.some(({ name }) => name === 'size')) game.setAttribute('size', '9x8');
  return game;
}

const options = catalogue.map((game) => ({
  value: game.tag,
  label: html`<span class="thumbnail" inert>${thumbnail(game)}</span>${game.name}`,
}));

export function renderPicker(chosen: string, choose: (tag: string) => void): TemplateResult {
  return radioChips('Game', options, chosen, choose);
}
