import { advance } from '../../src/core/rules.ts';
import { deal } from '../support/rules.js';
import { createReplay } from './golden.js';

/** A golden game, ready to play on today's rules. Works in Node and in a browser. */
export async function replayOf(golden) {
  const { rules } = await import(`../../src/games/${golden.tag}/rules.ts`);
  const { settings } = await import(`../../src/games/${golden.tag}/settings.ts`);
  const state = deal({ settings, rules }, golden.attributes, golden.seed);
  return createReplay(golden, rules, state, advance);
}
