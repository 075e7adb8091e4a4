import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { distance } from '../../../src/core/math.ts';
import { between, chance, createRandom } from '../../../src/core/random.ts';
import { advance } from '../../../src/core/rules.ts';
import { spacing } from '../../../src/games/zuma-spiral/chain.ts';
import { TRACK_NAMES } from '../../../src/games/zuma-spiral/layouts.ts';
import { rules } from '../../../src/games/zuma-spiral/rules.ts';
import { isExposed } from '../../../src/games/zuma-spiral/track.ts';
import { createBot } from '../../bots/zuma-spiral.js';
import { seeded } from '../../support/rules.js';
import { start } from './positions.js';

/** In ball widths a tick. The most is a shot that slides into a rushing chain, or the pour. */
const LONGEST_STEP = 0.7;
const LONGEST_POURING_STEP = 0.81;

/** What is wrong with a tick, given where each ball was before it. Chai is too slow for every ball. */
function faultIn(state, before) {
  const { balls, track, created, destroyed, swallowed } = state;
  if (created !== balls.length + destroyed + swallowed) return 'a ball is unaccounted for';
  const longestStep = state.phase === 'pouring' ? LONGEST_POURING_STEP : LONGEST_STEP;
  let lastRank = -1;
  for (const [i, ball] of balls.entries()) {
    const behind = balls[i + 1];
    const room = behind ? ball.at - behind.at - spacing(ball, behind) : Infinity;
    if (!(room > -1e-9)) return 'balls overlap along the track';
    if (ball.joined && room > 1e-9) return 'joined balls are apart';
    const areAtRest = behind && !ball.entry && !behind.entry && isExposed(track, behind.at);
    if (areAtRest && distance(ball, behind) < 0.95) return 'balls overlap in a bend';
    const old = before.get(ball.id);
    if (!old) continue;
    if (old.rank < lastRank) return 'balls changed order';
    lastRank = old.rank;
    const step = Math.max(Math.abs(ball.at - old.at), old.at > 0 ? distance(ball, old) : 0);
    if (!(step <= longestStep)) return `a ball jumped by ${step}`;
  }
}

describe('Zuma balls never overlap, change order, jump or go missing', () => {
  const games = fc.record({
    gaps: fc.constantFrom('close', 'wait'),
    balls: fc.constantFrom(5, 30, 80, 'infinite'),
    colors: fc.integer({ min: 2, max: 6 }),
    match: fc.integer({ min: 2, max: 4 }),
    speed: fc.constantFrom(0.5, 1, 3),
    lives: fc.constant(3),
  });

  for (const track of [...TRACK_NAMES, '0,10 80,15 90,80 20,85', '5,5 95,95 95,5 5,95']) {
    it(`on the track ${track}`, () => {
      const property = fc.property(
        games,
        fc.nat(),
        fc.constantFrom(0.01, 0.5),
        (attributes, seed, haste) => {
          const state = start({ ...attributes, track }, `${seed}`);
          const random = createRandom(`${seed}`);
          const bot = createBot('perfect', `${seed}`);
          let fault;
          while (state.tick < 1500 && !state.outcome && !fault) {
            const before = new Map(
              state.balls.map(({ id, at, x, y }, rank) => [id, { rank, at, x, y }]),
            );
            for (const command of bot(state)) rules.apply(state, command);
            if (chance(random, haste))
              rules.apply(state, { type: 'fire', angle: between(random, 0, 35_999) });
            advance(rules, state);
            fault = faultIn(state, before);
          }
          expect(fault, `at tick ${state.tick}`).to.equal(undefined);
        },
      );
      fc.assert(property, { ...seeded(6), endOnFailure: true });
    });
  }
});
