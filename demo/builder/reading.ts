// What a draft means, worked out with the games' own readers and rules.
import { languages } from 'virtual:catalogue';
import { findLanguage } from '../../src/platforms/embed/query.js';
import { aspectOf } from '../../src/platforms/embed/shape.js';
import type { CommonConfig } from '../../src/settings/common.js';
import { readSettings } from '../../src/settings/read.js';
import { camelCase } from '../../src/settings/text.js';
import { entryOf, gameOf, withValues, type Draft } from './draft.js';
import type { Attributes, Placement } from './snippets/placement.js';

export type AnyConfig = CommonConfig & Record<string, unknown>;

export function configOf({ tag, values }: Draft): AnyConfig {
  const given = Object.entries(values).map(
    ([attribute, value]) => [camelCase(attribute), { attribute, value }] as const,
  );
  return readSettings(gameOf(tag).settings, new Map(given)).config;
}

/** Drops each attribute that changes nothing. A default that overrides `difficulty` does change something. */
function essentials(draft: Draft): Attributes {
  const meaning = JSON.stringify(configOf(draft));
  const names = entryOf(draft.tag).settings.map(({ attribute }) => attribute);
  let lean = draft;
  for (const name of names.filter((name) => name in draft.values).reverse()) {
    const without = withValues(lean, { [name]: '' });
    if (JSON.stringify(configOf(without)) === meaning) lean = without;
  }
  return [...names, 'lang'].flatMap((name) => {
    const value = lean.values[name]?.trim();
    return value ? [[name, value] as const] : [];
  });
}

export function languageOf({ values }: Draft): string | undefined {
  return findLanguage(values.lang ?? '', languages);
}

export function placementOf(draft: Draft, host: string): Placement {
  const { tag } = draft;
  const config = configOf(draft);
  return {
    tag,
    title: config.label ?? entryOf(tag).name,
    attributes: essentials(draft),
    aspect: aspectOf(gameOf(tag), config),
    usualAspect: aspectOf(gameOf(tag), configOf({ tag, values: {} })),
    width: config.width,
    height: config.height,
    language: languageOf(draft),
    host,
  };
}
