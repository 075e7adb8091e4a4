import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import type { Row } from '../storage/scores.js';
import { button } from './buttons.js';
import { BIN } from './icons.js';

const NAME_LENGTH = 24;

function renderNameInput({ language, scores, preferences }: Cabinet, name: string): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    scores.renameLatest(value);
    preferences.choose('name', value);
  };
  const prompt = language.text('yourName');
  // As an attribute, the value leaves alone what is being typed.
  return html`<input
    dir="auto"
    autocomplete="off"
    enterkeyhint="done"
    maxlength=${NAME_LENGTH}
    aria-label=${prompt}
    placeholder=${prompt}
    value=${name}
    @input=${onInput}
  />`;
}

function renderRow(
  cabinet: Cabinet,
  { key, name, date, score }: Row,
  index: number,
): TemplateResult {
  const { language, scores } = cabinet;
  const day = new Date(date);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const isLatest = key === scores.latest;
  return html`<li class=${isLatest ? 'latest' : ''}>
    <span class="label">${language.number(index + 1)}</span>
    ${isLatest ? renderNameInput(cabinet, name) : html`<bdi>${name.trim() || language.text('unnamed')}</bdi>`}
    <time class="label" datetime=${date}>
      ${day.toLocaleDateString(language.code, { year, month: 'short', day: 'numeric' })}
    </time>
    <b>${language.number(score)}</b>
  </li>`;
}

/** The top ten, with a place for the player's name beside the score just made. */
export function renderLeaders(cabinet: Cabinet): TemplateResult | typeof nothing {
  const { language, panels, scores, session } = cabinet;
  const rows = scores.rows(session.config);
  if (!rows.length) return nothing;
  const { confirmingClear } = panels.shown;
  const clear = (): void => {
    if (confirmingClear) scores.clear(session.config);
    panels.show({ confirmingClear: !confirmingClear });
  };
  return html`<div class="leaders">
    <p class="label">${language.text('leaders')}</p>
    <ol>
      ${rows.map((row, index) => renderRow(cabinet, row, index))}
    </ol>
    ${button(cabinet, { label: confirmingClear ? 'clearSure' : 'clear', icon: BIN, style: 'plain', run: clear })}
  </div>`;
}

/** Scrolls the table alone, and never the page. */
export function revealLatest({ panels }: Cabinet): void {
  const row = panels.find('.latest');
  const table = panels.find('.leaders');
  if (row && table) table.scrollTop = row.offsetTop + row.offsetHeight * 1.6 - table.clientHeight;
}
