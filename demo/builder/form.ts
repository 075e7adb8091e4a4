// The form, made from what each game declares about its settings.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { languages, type SettingEntry } from 'virtual:catalogue';
import { prose, radioChips, themeOption, titleOf } from '../widgets.js';
import { colorsControl } from './controls/colors.js';
import { idOf, textBox, type Field } from './controls/field.js';
import { numberControl } from './controls/number.js';
import './controls/painter.js';
import { textControl } from './controls/text.js';
import { entryOf, type Draft } from './draft.js';
import { valueOf } from './light-element.js';
import { configOf } from './reading.js';

type Change = (values: Draft['values']) => void;

const GROUPS = [
  'Look',
  'Rules',
  'Your own puzzle',
  'Challenge and reward',
  'In your page',
] as const;

function groupOf({ name, form, accepts, cosmetic }: SettingEntry): (typeof GROUPS)[number] {
  if (['theme', 'colors', 'pieces', 'symbols'].includes(name)) return 'Look';
  if (/^(seed|time|goal.*)$/.test(name)) return 'Challenge and reward';
  if (form.control === 'board' || accepts.startsWith('a row of')) return 'Your own puzzle';
  return cosmetic ? 'In your page' : 'Rules';
}

function control(field: Field): TemplateResult {
  const { setting, config, title, set } = field;
  const { form } = setting;
  const value = config[setting.name];
  switch (form.control) {
    case 'choice': {
      const options = form.options.map((value) =>
        setting.name === 'theme' ? themeOption(value) : { value, label: titleOf(value) },
      );
      return radioChips(title, options, String(value), set);
    }
    case 'switch':
      return html`<input
        id=${idOf(field)}
        type="checkbox"
        role="switch"
        aria-describedby="${idOf(field)}-help"
        .checked=${live(!!value)}
        @change=${() => set(value ? 'off' : 'on')}
      />`;
    case 'number':
      return numberControl(field, form);
    case 'colors':
      return colorsControl(field, form.min);
    case 'board':
      return html`<board-painter .field=${field}></board-painter>${textBox(field, 'RRB/GGB')}`;
    default:
      return textControl(field);
  }
}

function renderField(field: Field): TemplateResult {
  const { setting, title, text, set } = field;
  const reset = ({ target }: Event): void => {
    // The button is about to go, and focus must not go with it.
    (target as Element).closest<HTMLElement>('.field')!.focus();
    set('');
  };
  return html`<div
    class="field ${setting.form.control}"
    data-attribute=${setting.attribute}
    tabindex="-1"
  >
    <div class="title">
      <label for=${idOf(field)}>${title}</label>
      ${text ? html`<button class="link" aria-label="Reset ${title}" @click=${reset}>Reset</button>` : nothing}
    </div>
    ${control(field)}
    <p class="help" id="${idOf(field)}-help">${prose(setting.description)}</p>
  </div>`;
}

function renderLanguage({ values: { lang = '' } }: Draft, change: Change): TemplateResult {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const known = ['en', ...languages];
  const option = (value: string, name?: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === lang)}>${name}</option>`;
  return html`<div class="field" data-attribute="lang">
    <label class="title" for="set-lang">Language</label>
    <select id="set-lang" @change=${(event: Event) => change({ lang: valueOf(event) })}>
      ${option('', 'Not set')} ${known.map((code) => option(code, names.of(code)))}
      ${lang && !known.includes(lang) ? option(lang, lang) : nothing}
    </select>
    <p class="help">The language of the game’s text. The snippet loads its file.</p>
  </div>`;
}

export function renderForm(draft: Draft, change: Change): TemplateResult[] {
  const config = configOf(draft);
  const fields = entryOf(draft.tag).settings.map((setting): Field => {
    const { attribute } = setting;
    // These two would win over the size that was just chosen.
    const overridden = attribute === 'size' && { columns: '', rows: '' };
    return {
      setting,
      draft,
      config,
      title: titleOf(attribute).replace('Colors', 'Colours'),
      text: draft.values[attribute] ?? '',
      set: (text) => change({ ...overridden, [attribute]: text }),
    };
  });
  return GROUPS.map((group, index) => {
    const members = fields.filter(({ setting }) => groupOf(setting) === group);
    const changed = members.filter(({ text }) => text).length;
    return html`<details ?open=${index === 0} ?hidden=${!members.length}>
      <summary>${group}${changed ? html`<small>${changed} set</small>` : nothing}</summary>
      ${members.map(renderField)}
      ${group === 'In your page' ? renderLanguage(draft, change) : nothing}
    </details>`;
  });
}
