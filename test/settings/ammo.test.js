import { expect } from '@open-wc/testing';
import { games } from '../support/games.js';
import { deal, read } from '../support/rules.js';

const NOT_PLAYED = 'shots for a level that is not played';

/** The levels, `ammo`, how that is read, and a warning about it. */
const CASES = [
  ['RR|GG', '|PO', '|56'],
  ['RR|GG', '.|PO', '|56'],
  ['RR|GG|YY', 'RB||PO', '12||56'],
  ['RR|GG|YY', 'RB\n|\n\n|\nPO', '12||56'],
  ['RR|GG', 'RB\n\n\n\nPO', '12|56'],
  ['RR|GG', 'RB|', '12|'],
  ['RR|GG|', 'RB|PO|', '12|56'],
  ['RR|..|YY', 'RB|GG|PO', '12|56', NOT_PLAYED],
  ['RR||YY', 'RB||PO', '12|56'],
  ['RR||YY', 'RB|PO', '12|56'],
  ['|RR|YY', '|PO', '56|'],
  ['..|RR', 'PO', '56'],
  ['RR', 'RB|PO', '12|56', NOT_PLAYED],
  ['RR|GG', '|', null, 'has no colours'],
];

for (const { tag, game } of games.filter(({ game }) => game.settings.declared.ammo)) {
  const name = game.settings.declared.chain ? 'chain' : 'board';

  describe(`ammo in <${tag}>`, () => {
    for (const [levels, ammo, reading, problem] of CASES) {
      it(`reads ${JSON.stringify(ammo)} beside "${levels}" as ${reading}`, () => {
        const { config, warnings } = read(game.settings, { [name]: levels, ammo });
        expect(config.ammo).to.equal(reading);
        const own = warnings.filter((warning) => warning.startsWith('ammo'));
        if (problem) expect(own.join()).to.include(problem);
        else expect(own).to.eql([]);
      });
    }

    it('gives each level its own shots', () => {
      const loadedAt = (level) => {
        const attributes = { [name]: 'RR|GG|YY', ammo: 'B||P', 'start-level': level };
        return game.rules.snapshot(deal(game, attributes)).loaded;
      };
      expect([1, 2, 3].map(loadedAt)).to.eql([2, 4, 5]);
    });
  });
}
