import type { ReactElement, ReactNode } from 'react';
import { catalogue, findGame, translate, type GameInfo } from './catalogue.js';
import { Preview, type Reading } from './preview.js';
import { Sidebar } from './sidebar.js';
import { load, store, type Stored } from './stored.js';
import { __, blockEditor, components, Fragment, FULL_SIZE, h, useState } from './wp.js';

const { Button, Placeholder } = components;

interface EditProps {
  attributes: Stored;
  setAttributes: (attributes: Stored) => void;
  isSelected: boolean;
}

function placeholder(instructions: string, children?: ReactNode): ReactElement {
  return h(Placeholder, { label: __('Arcade game', 'arcade-elements'), instructions }, children);
}

function Picker({ setAttributes }: EditProps): ReactElement {
  const button = (game: GameInfo): ReactElement =>
    h(
      Button,
      {
        ...FULL_SIZE,
        key: game.tag,
        variant: 'secondary',
        onClick: () => setAttributes(store(game)),
      },
      h('strong', null, translate(game.name)),
      h('span', null, translate(game.description)),
    );
  return placeholder(
    __('Pick a game.', 'arcade-elements'),
    h('div', { className: 'arcade-elements-picker' }, catalogue.games.map(button)),
  );
}

function Game(props: EditProps & { game: GameInfo }): ReactElement {
  const { game, attributes, setAttributes, isSelected } = props;
  const [{ config, warnings }, onRead] = useState<Reading>({ config: {}, warnings: [] });
  const values = load(game, attributes);
  return h(
    Fragment,
    null,
    h(Sidebar, { game, values, config, onChange: (...next) => setAttributes(store(...next)) }),
    h(
      'div',
      { className: 'arcade-elements-warnings', role: 'status' },
      warnings.map((warning) => h('p', { key: warning }, warning)),
    ),
    h(Preview, { game, values, isSelected, onRead }),
  );
}

function contentOf(props: EditProps): ReactElement {
  const { version = 1, game: tag } = props.attributes;
  const game = findGame(tag);
  if (version > catalogue.version || (tag && !game)) {
    return placeholder(
      __(
        'This game needs a newer Arcade Elements plugin. Visitors will not see it until you update.',
        'arcade-elements',
      ),
    );
  }
  return game ? h(Game, { ...props, game }) : h(Picker, props);
}

export function Edit(props: EditProps): ReactElement {
  return h('div', blockEditor.useBlockProps(), contentOf(props));
}
