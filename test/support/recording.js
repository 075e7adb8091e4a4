// Runs in Node, where it records a bot's game for the browsers to replay.
import { play } from '../bots/play.js';
import { deal } from './rules.js';

export async function record({ tag, attributes, seed, seconds }) {
  const { game } = await import(`../../src/games/${tag}/game.ts`);
  const { createBot } = await import(`../bots/${tag}.js`);
  const state = deal(game, attributes, seed);
  const { commands } = play(game.rules, state, createBot('skilled', seed), { seconds });
  return { commands, tick: state.tick, score: state.score, state: JSON.stringify(state) };
}
