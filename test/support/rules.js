import { spellingsOf } from '../../src/settings/names.ts';
import { readSettings } from '../../src/settings/read.ts';

/** The config and warnings that attributes come to, with no element. Works in Node too. */
export function read(settings, attributes = {}) {
  const spellings = spellingsOf(settings.declared);
  const given = Object.entries(attributes).map(([attribute, value]) => {
    if (!spellings.has(attribute)) throw new Error(`${attribute} is not a setting`);
    return [spellings.get(attribute), { attribute, value }];
  });
  return readSettings(settings, new Map(given));
}

/** The opening state for some attributes. */
export function deal({ settings, rules }, attributes = {}, seed = 'test') {
  return rules.create(read(settings, attributes).config, seed);
}

/** For fast-check: the same cases on every run, and not too many. */
export const seeded = (numRuns = 50) => ({ seed: 1, numRuns });
