import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Cabinet } from '../cabinet.js';
import { playButton } from './buttons.js';

/** The whole overlay is the button's target, since a finger aims at the picture. */
function playOnBackdrop(cabinet: Cabinet): (event: Event) => void {
  return ({ target }) => {
    if (!(target as Element).closest('button, label, a')) cabinet.play();
  };
}

export function renderStart(cabinet: Cabinet): TemplateResult {
  return html`<div part="overlay" class="overlay start" @click=${playOnBackdrop(cabinet)}>
    ${playButton(cabinet, 'play')}
    <p class="pill">${cabinet.instructions}</p>
  </div>`;
}

export function renderPause(cabinet: Cabinet): TemplateResult {
  const { language } = cabinet;
  return html`<div part="overlay" class="overlay veil" @click=${playOnBackdrop(cabinet)}>
    <p class="heading">${language.text('paused')}</p>
    ${playButton(cabinet, 'resume')}
    <p class="aside">${cabinet.instructions}</p>
  </div>`;
}

export function renderEnd(cabinet: Cabinet): TemplateResult {
  const { language } = cabinet;
  const { won, winner, reason, score } = cabinet.referee.result!;
  const heading = winner ? 'winner' : won ? 'won' : 'lost';
  return html`<div part="overlay" class="overlay veil end">
    <p class="heading">${language.text(heading, { player: winner ?? 1 })}</p>
    <p class="aside">${language.text(`end-${reason}`)}</p>
    <p class="final">
      <span class="unseen">${language.text('score')}</span> ${language.number(score)}
    </p>
    ${playButton(cabinet, 'playAgain')}
  </div>`;
}

export function renderToasts({ notices, status }: Cabinet): unknown {
  if (status === 'over') return nothing;
  return repeat(
    notices.toasts,
    (toast) => toast,
    (toast) =>
      html`<p
        class="pill toast ${toast.style}"
        aria-hidden="true"
        @animationend=${() => notices.dismiss(toast)}
      >
        ${toast.text}
      </p>`,
  );
}
