import type { ReactElement } from 'react';
import type { SettingEntry } from '../../embed/catalogue.js';
import { catalogue, findGame, type GameInfo } from './catalogue.js';
import { Control } from './control.js';
import type { Values } from './stored.js';
import { blockEditor, components, h } from './wp.js';

const { PanelBody, SelectControl } = components;

const PANELS = ['Look', 'Rules', 'Goal', 'For the player'] as const;

function panelOf({ attribute, common, cosmetic }: SettingEntry): (typeof PANELS)[number] {
  if (attribute.startsWith('goal')) return 'Goal';
  if (['sound', 'storage', 'menu'].includes(attribute)) return 'For the player';
  return common && cosmetic ? 'Look' : 'Rules';
}

interface SidebarProps {
  game: GameInfo;
  values: Values;
  config: Record<string, unknown>;
  onChange: (game: GameInfo, values: Values) => void;
}

export function Sidebar({ game, values, config, onChange }: SidebarProps): ReactElement {
  const without = (...names: string[]): Values =>
    Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

  /** A `size` or a `mode` means something else in another game. */
  const switchTo = (tag: string): void => {
    const own = game.settings.filter(({ common }) => !common).map(({ attribute }) => attribute);
    onChange(findGame(tag)!, without(...own));
  };

  const control = (setting: SettingEntry): ReactElement =>
    h(Control, {
      key: `${game.tag} ${setting.name}`,
      setting,
      value: values[setting.attribute],
      // The preview always has storage off.
      inUse: setting.name === 'storage' ? undefined : config[setting.name],
      onChange: (text) =>
        onChange(
          game,
          text ? { ...values, [setting.attribute]: text } : without(setting.attribute),
        ),
    });

  return h(
    blockEditor.InspectorControls,
    null,
    h(
      PanelBody,
      null,
      h(SelectControl, {
        label: 'Game',
        value: game.tag,
        options: catalogue.games.map(({ tag, name }) => ({ value: tag, label: name })),
        onChange: switchTo,
      }),
    ),
    PANELS.map((title, index) =>
      h(
        PanelBody,
        { key: title, title, initialOpen: index === 0 },
        game.settings.filter((setting) => panelOf(setting) === title).map(control),
      ),
    ),
  );
}
