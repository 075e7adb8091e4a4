import { html, nothing, type TemplateResult } from 'lit';
import { titleOf, type Option } from '../../widgets.js';
import { presetChips, textBox, type Field } from './field.js';
import { colorsOnOffer, paletteOf, swatchStyle } from './palette.js';

const PRESETS: Record<string, string[]> = {
  pieces: ['🍓🫐🍋🥝', '🐶🐱🐸🐵', '🎃👻🦇🍬', 'A B C D'],
  time: ['0:30', '1:00', '2:00', '5:00'],
  seed: ['daily'],
  width: ['360px', '480px', '640px'],
  height: ['400px', '560px', '70%'],
};

const EXAMPLES: Record<string, string> = {
  pieces: 'Emoji, words or image addresses',
  goalText: 'Well played! Your code is TEA10',
  goalUrl: 'https://example.com/prize',
};

/** A smaller and a larger board of the usual proportions. */
function sizesAround(size: string): string[] {
  const scaled = (factor: number): string =>
    size.replace(/\d+/g, (side) => String(Math.round(Number(side) * factor)));
  return [scaled(2 / 3), scaled(4 / 3), scaled(5 / 3)];
}

function presetsOf({ setting }: Field): Option[] {
  // Text that may also be a name says so first: "one of auto, spiral, or points".
  const names = /^one of (.*), or /.exec(setting.accepts)?.[1]!.split(', ').slice(1);
  const values = setting.name === 'size' ? sizesAround(setting.default!) : PRESETS[setting.name];
  return (values ?? names ?? []).map((value) => ({ value, label: titleOf(value) }));
}

/** Buttons that add to a row of board notation. */
function colorKeys(field: Field): TemplateResult {
  const palette = paletteOf(field);
  const key = (color: number): TemplateResult =>
    html`<button
      class="chip round"
      aria-label="Add colour ${color} to ${field.title}"
      style=${swatchStyle(palette, color)}
      @click=${() => field.set(field.text + color)}
    >
      ${color}
    </button>`;
  return html`<div class="chips">${colorsOnOffer(field).map(key)}</div>`;
}

export function textControl(field: Field): TemplateResult {
  const { setting, config } = field;
  const presets = presetsOf(field);
  const usual = setting.name === 'size' ? [config.columns, config.rows].join('x') : setting.default;
  return html`${presets.length ? presetChips(field, presets) : nothing}
  ${setting.accepts.startsWith('a row of colours') ? colorKeys(field) : nothing}
  ${textBox(field, usual ?? EXAMPLES[setting.name])}`;
}
