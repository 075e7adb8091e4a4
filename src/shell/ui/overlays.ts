import { html, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import { button, playButton } from './buttons.js';
import { renderGoal } from './goal.js';
import { RESTART } from './icons.js';

const PHONE_LINE_LENGTH = 42;

/** The whole overlay is the button's target, since a finger aims at the picture. */
function playOnBackdrop(cabinet: Cabinet): (event: Event) => void {
  return ({ target }) => {
    if (!(target as Element).closest('button, .goal')) cabinet.play();
  };
}

/** Text that would wrap on a phone breaks between its sentences, so that its pill fits it. */
function inLines(text: string): string {
  return text.length > PHONE_LINE_LENGTH ? text.replaceAll('. ', '.\n') : text;
}

export function renderStart(cabinet: Cabinet): TemplateResult {
  return html`<div
    part="overlay"
    class="overlay start ${cabinet.game.keepsMiddleClear ? 'low' : ''}"
    @click=${playOnBackdrop(cabinet)}
  >
    ${playButton(cabinet, 'play')}
    <p class="how">${inLines(cabinet.instructions)}</p>
  </div>`;
}

export function renderPause(cabinet: Cabinet): TemplateResult {
  const { language } = cabinet;
  return html`<div part="overlay" class="overlay veil" @click=${playOnBackdrop(cabinet)}>
    <p class="heading">${language.text('paused')}</p>
    <div class="row">
      ${playButton(cabinet, 'resume')}
      ${button(cabinet, { label: 'restart', icon: RESTART, style: 'icon', run: () => cabinet.restart() })}
    </div>
    <p class="aside">${cabinet.instructions}</p>
    ${renderGoal(cabinet)}
  </div>`;
}
