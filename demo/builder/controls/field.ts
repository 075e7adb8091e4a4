import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SettingEntry } from 'virtual:catalogue';
import type { Option } from '../../widgets.js';
import type { Draft } from '../draft.js';
import { valueOf } from '../light-element.js';
import type { AnyConfig } from '../reading.js';

/** What a control needs in order to show and change one setting. */
export interface Field {
  setting: SettingEntry;
  title: string;
  draft: Draft;
  config: AnyConfig;
  /** As typed, or empty. */
  text: string;
  set: (text: string) => void;
}

/** The id of the control that a field's label belongs to. */
export const idOf = ({ setting }: Field): string => `set-${setting.attribute}`;

export function textBox(field: Field, placeholder = ''): TemplateResult {
  return html`<input
    id=${idOf(field)}
    type="text"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-describedby="${idOf(field)}-help"
    placeholder=${placeholder}
    .value=${live(field.text)}
    @input=${(event: Event) => field.set(valueOf(event))}
  />`;
}

/** Ready-made values. Pressing the one in use takes it off again. */
export function presetChips({ text, set }: Field, presets: readonly Option[]): TemplateResult {
  return html`<div class="chips">
    ${presets.map(
      ({ value, label }) =>
        html`<button
          class="chip"
          aria-pressed=${value === text}
          @click=${() => set(value === text ? '' : value)}
        >
          ${label}
        </button>`,
    )}
  </div>`;
}
