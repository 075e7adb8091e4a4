import { html, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import type { Choice } from '../game.js';
import { optionOf } from '../config/options.js';

function nameOf({ language }: Cabinet, option: string): string {
  if (language.has(option || 'auto')) return language.text(option || 'auto');
  if (!Number.isNaN(Number(option))) return language.number(Number(option));
  // Isolated, so that columns still come first in right-to-left text.
  return `\u2066${option.replace(/(?<=\d)x/, '×')}\u2069`;
}

export function renderChoice(
  cabinet: Cabinet,
  { setting, label, options }: Choice,
): TemplateResult {
  const current = optionOf(cabinet.config(), setting);
  const onChange = ({ target }: Event): void =>
    cabinet.preferences.choose(setting, (target as HTMLSelectElement).value);
  // A difficulty's preset may give a value that is not on the list.
  const listed = options.includes(current) ? options : [...options, current];
  return html`<label class="choice">
    <span class="label">${cabinet.language.text(label)}</span>
    <select name=${setting} @change=${onChange}>
      ${listed.map(
        (option) =>
          html`<option value=${option} .selected=${option === current}>
            ${nameOf(cabinet, option)}
          </option>`,
      )}
    </select>
  </label>`;
}

export function renderSwitch(
  { language }: Cabinet,
  name: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  return html`<button
    part="button"
    class="switch"
    role="switch"
    data-action=${name}
    aria-checked=${isOn ? 'true' : 'false'}
    @click=${() => set(!isOn)}
  >
    ${language.text(name)}
  </button>`;
}
