import { html, type TemplateResult } from 'lit';
import { NAME_LENGTH } from '../../core/player-name.js';
import type { Words } from '../text/language.js';
import { button } from './buttons.js';
import { figure, label } from './figures.js';
import { BIN } from './icons.js';
import type { Actions, EndModel, RowModel } from './model.js';

export function renderNameInput(
  words: Words,
  name: string,
  { rename }: Pick<Actions, 'rename'>,
): TemplateResult {
  const prompt = words.text('yourName');
  // As an attribute, the value leaves alone what is being typed.
  return html`<input
    dir="auto"
    autocomplete="off"
    enterkeyhint="done"
    maxlength=${NAME_LENGTH}
    aria-label=${prompt}
    placeholder=${prompt}
    value=${name}
    @input=${({ target }: Event) => rename((target as HTMLInputElement).value)}
  />`;
}

function renderRow(words: Words, row: RowModel, index: number, actions: Actions): TemplateResult {
  const { name, date, score, isLatest } = row;
  const day = new Date(date);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const dayText = day.toLocaleDateString(words.code, { year, month: 'short', day: 'numeric' });
  return html`<li class=${isLatest ? 'latest' : ''}>
    ${label(words.number(index + 1))}
    ${isLatest ? renderNameInput(words, name, actions) : html`<bdi translate="no" .textContent=${name.trim() || words.text('unnamed')}></bdi>`}
    <time class="label" datetime=${date} .textContent=${dayText}></time>
    ${figure(words.number(score))}
  </li>`;
}

/** The top ten, with a place for the player's name beside the score just made. */
export function renderLeaders(words: Words, end: EndModel, actions: Actions): TemplateResult {
  return html`<div part="leaders" class="leaders">
    ${label(words.text(end.isKept ? 'leaders' : 'leadersForNow'))}
    <ol>
      ${end.rows.map((row, index) => renderRow(words, row, index, actions))}
    </ol>
    ${button(words, actions.focus, { label: 'clear', icon: BIN, style: 'plain', run: actions.clearTable })}
  </div>`;
}
