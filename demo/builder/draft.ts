import { catalogue, type GameEntry } from 'virtual:catalogue';
import { findTag } from '../../src/platforms/embed/query.js';
import { spellingsOf } from '../../src/settings/names.js';
import { hyphenate } from '../../src/settings/text.js';
import type { Game } from '../../src/shell/game.js';
import type { Attributes } from './snippets/placement.js';

/** What the author has chosen so far. Values are as typed, by each attribute's usual name. */
export interface Draft {
  tag: string;
  values: Readonly<Record<string, string>>;
}

const modules = import.meta.glob<Game>('../../src/games/*/game.ts', {
  eager: true,
  import: 'game',
});

export const tags = catalogue.map(({ tag }) => tag);
export const gameOf = (tag: string): Game =>
  Object.values(modules).find((game) => game.tag === tag)!;
export const entryOf = (tag: string): GameEntry => catalogue.find((entry) => entry.tag === tag)!;

/** An empty value removes its attribute. */
export function withValues(draft: Draft, changes: Draft['values']): Draft {
  const entries = Object.entries({ ...draft.values, ...changes });
  return { ...draft, values: Object.fromEntries(entries.filter(([, value]) => value)) };
}

/** Keeps the settings that every game has. */
export function withGame({ values }: Draft, tag: string): Draft {
  const own = catalogue.flatMap(({ settings }) => settings.filter(({ common }) => !common));
  const kept = Object.entries(values).filter(([name]) => !own.some((s) => s.attribute === name));
  return { tag, values: Object.fromEntries(kept) };
}

/** Makes a draft from attributes in any of their spellings, and says which were not the game's. */
export function draftOf(
  game: string,
  attributes: Attributes,
): { draft: Draft; unknown: Attributes } | undefined {
  const tag = findTag(game, tags);
  if (!tag) return undefined;
  const { declared } = gameOf(tag).settings;
  const spellings = spellingsOf(declared).set('lang', 'lang');
  const values: Record<string, string> = {};
  for (const [spelling, value] of attributes) {
    const name = spellings.get(spelling);
    if (!name) continue;
    const canBeBare = Object.entries(declared).some(([key, { bare }]) => key === name && bare);
    values[hyphenate(name)] = value || (canBeBare ? 'on' : '');
  }
  const unknown = attributes.filter(([spelling]) => !spellings.has(spelling));
  return { draft: withValues({ tag, values: {} }, values), unknown };
}
