import { expect } from '@open-wc/testing';
import { rules } from '../../../src/games/zuma-spiral/rules.ts';
import { chainOf, land, moveTo, runUntil, shoot, start } from './positions.js';

const GAPPED = 'YYGG....BBRR....YYBB';

const gapsIn = ({ balls }) =>
  balls.slice(1).flatMap((behind, i) => (balls[i].joined ? [] : [balls[i].at - behind.at - 1]));

function expectWhole(state) {
  runUntil(state, () => state.phase === 'rolling' && state.rushTo === 0);
  expect(chainOf(state)).to.equal('YYGG BBRR YYBB');
  expect(state.balls.at(-1).at).to.be.above(0);
  for (const gap of gapsIn(state)) expect(gap).to.be.closeTo(4, 0.2);
}

function clearLevel(state, letter) {
  shoot(moveTo(state, 20), letter, 0);
  land(state);
  runUntil(state, () => state.level === 2);
}

for (const gaps of ['wait', 'close']) {
  describe(`an author's gaps, with gaps="${gaps}"`, () => {
    it('are there in the first level', () => expectWhole(start({ chain: GAPPED, gaps })));

    it('are there in a later level', () => {
      const state = start({ chain: `RR|${GAPPED}`, gaps });
      clearLevel(state, 'R');
      expectWhole(state);
    });

    it('are there after a lost life', () => {
      const state = start({ chain: GAPPED, gaps, lives: 2, speed: 3 });
      runUntil(state, () => state.phase === 'pouring');
      expectWhole(state);
    });

    it('come out of the gate whole, even between balls of one colour', () => {
      const state = start({ chain: `${'RB'.repeat(25)}...BG`, gaps, speed: 3 });
      runUntil(state, () => state.balls.at(-2).at >= 0);
      expect(gapsIn(state)).to.have.length(1);
      expect(gapsIn(state)[0]).to.be.closeTo(3, 0.1);
    });

    it('do not keep the skull waiting while they are inside the gate', () => {
      const state = start({ chain: `${'RB'.repeat(60)}...BG`, gaps, speed: 3 });
      runUntil(state, () => state.outcome);
      expect(state.outcome.reason).to.equal('skull');
    });
  });
}

describe("an author's shots in Zuma Spiral", () => {
  it('skip a level whose list is empty', () => {
    const state = start({ chain: 'RR|GG', ammo: '|PO' });
    expect(rules.snapshot(state)).to.include({ loaded: 1, next: 1 });
    clearLevel(state, 'R');
    expect(rules.snapshot(state)).to.include({ loaded: 5, next: 6 });
  });

  it('do not run on into a level whose list is empty', () => {
    const state = start({ chain: 'RR|GG|YY', ammo: 'BBBB||PO' });
    clearLevel(state, 'R');
    expect(rules.snapshot(state)).to.include({ loaded: 4, next: 4 });
  });
});
