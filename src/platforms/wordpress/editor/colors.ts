import type { ReactElement } from 'react';
import { themePalette } from '../../../paint/look.js';
import { MAX_COLORS } from '../../../settings/colors.js';
import { components, h } from './wp.js';

const { Button, ColorIndicator, ColorPicker, Dropdown } = components;

interface SwatchesProps {
  /** The colours in play, whether the author listed them or not. */
  colors: string[];
  min: number;
  onChange: (text: string) => void;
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
          { label: `Colour ${index + 1}`, onClick: onToggle },
          h(ColorIndicator, { colorValue: color }),
        ),
      renderContent: () =>
        h(ColorPicker, { color, onChange: (picked) => change(colors.with(index, picked)) }),
    });

  return h(
    'div',
    { className: 'arcade-elements-swatches' },
    colors.map(swatch),
    h(Button, {
      icon: 'minus',
      label: 'Remove a colour',
      disabled: colors.length <= min,
      onClick: () => change(colors.slice(0, -1)),
    }),
    h(Button, {
      icon: 'plus-alt2',
      label: 'Add a colour',
      disabled: colors.length >= MAX_COLORS,
      onClick: () => change([...colors, unused!]),
    }),
  );
}
