import { expect } from '@open-wc/testing';
import { games } from '../support/games.js';

// The expected readings are model-labelled.
const cases = await (await fetch(new URL('./spellings.json', import.meta.url))).json();

function asRgb(color) {
  const ctx = document.createElement('canvas').getContext('2d');
  ctx.fillStyle = color;
  return ctx.fillStyle;
}

describe('values as people type them', () => {
  for (const { tag, attributes, config, warns } of cases) {
    if (!games.some((game) => game.tag === tag)) continue;
    it(`${tag} ${JSON.stringify(attributes)}`, () => {
      const game = document.createElement(tag);
      for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
      for (const [name, expected] of Object.entries(config)) {
        if (name === 'colors') expect(game.config.colors.map(asRgb)).to.eql(expected.map(asRgb));
        else expect(game.config[name]).to.eql(expected === 'Infinity' ? Infinity : expected);
      }
      expect(game.warnings.length > 0, game.warnings.join()).to.equal(warns);
    });
  }
});
