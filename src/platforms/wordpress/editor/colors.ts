import type { ReactElement } from 'react';
import { themePalette } from '../../../paint/look.js';
import { MAX_COLORS } from '../../../settings/colors.js';
import { __, components, FULL_SIZE, h, sprintf } from './wp.js';

const { Button, ColorIndicator, ColorPicker, Dropdown } = components;

interface SwatchesProps {
  /** The colours in play, whether the author listed them or not. */
  colors: string[];
  min: number;
  onChange: (text: string) => void;
}

function nameOf(index: number): string {
  /* translators: %d: a colour's place in the list. */
  return sprintf(__('Colour %d', 'arcade-elements'), index + 1);
}

/** A colour picker for each colour, and buttons for one more or one fewer. */
export function Swatches({ colors, min, onChange }: SwatchesProps): ReactElement {
  const change = (list: string[]): void => onChange(list.join(', '));
  const stock = themePalette('light');
  const unused = [...stock.slice(colors.length), ...stock].find((one) => !colors.includes(one));

  const swatch = (color: string, index: number): ReactElement =>
    h(Dropdown, {
      key: index,
      renderToggle: ({ onToggle }) =>
        h(
          Button,
          { ...FULL_SIZE, label: nameOf(index), onClick: onToggle },
          h(ColorIndicator, { colorValue: color }),
        ),
      renderContent: () =>
        h(ColorPicker, {
          color,
          onChange: (picked) => change(colors.map((old, at) => (at === index ? picked : old))),
        }),
    });

  return h(
    'div',
    { className: 'arcade-elements-swatches' },
    colors.map(swatch),
    h(Button, {
      ...FULL_SIZE,
      icon: 'minus',
      label: __('Remove a colour', 'arcade-elements'),
      disabled: colors.length <= min,
      onClick: () => change(colors.slice(0, -1)),
    }),
    h(Button, {
      ...FULL_SIZE,
      icon: 'plus-alt2',
      label: __('Add a colour', 'arcade-elements'),
      disabled: colors.length >= MAX_COLORS,
      onClick: () => change([...colors, unused!]),
    }),
  );
}
