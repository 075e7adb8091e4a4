import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Cabinet } from '../cabinet.js';
import type { Toast } from '../notices.js';
import { button, playButton } from './buttons.js';
import { renderChoice } from './choices.js';
import { renderGoal } from './goal.js';
import { RESTART } from './icons.js';

/** The whole overlay is the button's target, since a finger aims at the picture. */
function playOnBackdrop(cabinet: Cabinet): (event: Event) => void {
  return ({ target }) => {
    if (!(target as Element).closest('button, .choices, .goal')) cabinet.play();
  };
}

export function renderStart(cabinet: Cabinet): TemplateResult {
  const choices = cabinet.options.offered.filter(({ onStart }) => onStart);
  return html`<div
    part="overlay"
    class="overlay start ${cabinet.game.keepsMiddleClear ? 'low' : ''}"
    @click=${playOnBackdrop(cabinet)}
  >
    ${playButton(cabinet, 'play')}
    <p class="pill">${cabinet.instructions}</p>
    ${choices.length ? html`<div class="pill choices">${choices.map((choice) => renderChoice(cabinet, choice))}</div>` : nothing}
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

function renderToast({ notices }: Cabinet, toast: Toast): TemplateResult {
  const onAnimationEnd = ({ animationName }: AnimationEvent): void => {
    if (animationName === 'leave') notices.dismiss(toast.style);
  };
  return html`<p
    class="pill toast ${toast.style}"
    aria-hidden="true"
    @animationend=${onAnimationEnd}
  >
    ${toast.text}
  </p>`;
}

export function renderToasts(cabinet: Cabinet): unknown {
  if (cabinet.status === 'over') return nothing;
  const { note, banner } = cabinet.notices.toasts;
  // A new toast gets a new element, and so an animation from the start.
  return [note, banner].map((toast) => keyed(toast, toast && renderToast(cabinet, toast)));
}
