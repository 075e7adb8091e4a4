import { html, nothing, type TemplateResult } from 'lit';
import { menuButton, playButton } from './buttons.js';
import { icon, TROPHY } from './icons.js';
import { renderLeaders } from './leaders.js';
import type { Actions, EndModel, Model } from './model.js';

export function renderEnd(model: Model, end: EndModel, actions: Actions): TemplateResult {
  const { words } = model;
  return html`<div part="overlay" class="overlay veil end">
    <div class="summary">
      <p class="heading">${end.hasTrophy ? icon(TROPHY) : nothing}${end.heading}</p>
      <p class="aside">${end.reason}</p>
      <p class="final">
        <span class="unseen">${words.text('score')}</span> ${words.number(end.score)}
        ${end.isNewBest ? html`<small>${words.text('newBest')}</small>` : nothing}
      </p>
      ${model.added('end')}
      <div class="row">
        ${playButton(words, 'playAgain', actions.play)} ${model.added('end-buttons')}
        ${menuButton(model, actions)}
      </div>
      ${model.added('end-footer')}
    </div>
    ${end.rows.length ? renderLeaders(words, end, actions) : nothing}
  </div>`;
}
