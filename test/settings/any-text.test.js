import { expect } from '@open-wc/testing';
import { chance, createRandom } from '../../src/core/random.ts';
import { advance } from '../../src/core/rules.ts';
import { hyphenate } from '../../src/settings/text.ts';
import { anyText, anyValue, findNaN, rounds } from '../support/fuzz.js';
import { games } from '../support/games.js';
import { read } from '../support/rules.js';

function expectPlayable({ settings, rules, field }, attributes) {
  const about = JSON.stringify(attributes);
  const { config } = read(settings, attributes);
  expect(findNaN(config), about).to.equal(undefined);
  const state = rules.create(config, 'any');
  const { width, height } = field(state);
  expect(width / height, about).to.be.within(0.01, 100);
  // An author may set a board with no moves, and is told so.
  if (state.outcome) expect(state.outcome.reason, about).to.equal('no-moves');
  for (let tick = 0; tick < 20; tick++) advance(rules, state);
  expect(findNaN(rules.snapshot(state)), about).to.equal(undefined);
}

describe('any text gives a playable game', () => {
  for (const { tag, game } of games) {
    const declared = Object.entries(game.settings.declared);

    it(`in each attribute of <${tag}>`, function () {
      this.timeout(20_000 * rounds);
      const random = createRandom(tag);
      for (const [name, { form }] of declared) {
        const tries = ['board', 'text', 'colors'].includes(form.control) ? 20 : 4;
        for (let i = 0; i < tries * rounds; i++)
          expectPlayable(game, { [hyphenate(name)]: anyText(random) });
      }
    });

    it(`in several attributes of <${tag}> at once`, function () {
      this.timeout(20_000 * rounds);
      const random = createRandom(tag);
      for (let i = 0; i < 60 * rounds; i++) {
        const some = declared.filter(() => chance(random, 0.35));
        const given = some.map(([name, setting]) => [hyphenate(name), anyValue(random, setting)]);
        expectPlayable(game, Object.fromEntries(given));
      }
    });
  }
});
