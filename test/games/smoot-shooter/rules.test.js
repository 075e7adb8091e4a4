import { expect } from '@open-wc/testing';
import { game } from '../../../src/games/smoot-shooter/game.ts';
import { play } from '../../bots/play.js';
import { createBot } from '../../bots/smoot-shooter.js';
import { deal } from '../../support/rules.js';
import { colorsOn, shoot, shootAt, trimmed, usualClump } from '../hex/play.js';

const { rules } = game;
const rowsOf = (state) => trimmed(rules.snapshot(state)).split('/');

describe('Smoot Shooter', () => {
  it('opens with five full rows of four colours', () => {
    const state = deal(game);
    expect(rowsOf(state).map((row) => row.match(/\d/g).length)).to.eql([13, 12, 13, 12, 13]);
    expect(colorsOn(rules.snapshot(state)).size).to.equal(4);
  });

  it('adds a row after `pressure` shots that pop nothing, and does not count a pop', () => {
    const state = deal(game, { board: '11....2', ammo: '314', pressure: 2 });
    shootAt(game, state, 0, 5);
    shootAt(game, state, 0, 2);
    expect(rowsOf(state)).to.eql(['.....32']);
    shootAt(game, state, 0, 4);
    expect(rowsOf(state).join('/')).to.match(/^[234]{6}\/\.{4}432$/);
    expect(state.wells[0].countdown).to.equal(2);
  });

  it('is lost when a new row pushes a piece past the line', () => {
    const state = deal(game, { board: '1..../1.../1..../1...', rows: 4, ammo: '2', pressure: 1 });
    shoot(game, state);
    expect(state.outcome.reason).to.equal('overflow');
    expect(rowsOf(state)).to.have.length(5);
  });

  it('grows to six colours, more rows and fewer misses', () => {
    const [first, later] = [1, 9].map((level) => deal(game, { 'start-level': level }));
    expect(colorsOn(rules.snapshot(later)).size).to.equal(6);
    expect(rowsOf(later).length).to.be.above(rowsOf(first).length);
    expect(later.wells[0].countdown).to.be.below(first.wells[0].countdown);
  });

  it('mixes the colours more in later levels, and sooner on hard', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) =>
      usualClump(game, { difficulty, filled: 5, 'start-level': 10 }),
    );
    expect(normal).to.be.below(easy).and.above(hard);
    expect(usualClump(game, { filled: 9, 'start-level': 4 })).to.be.above(normal * 1.2);
  });

  it('brings each row sooner than the last, from level 2', () => {
    const allowedAfterARow = (level) => {
      const state = deal(game, { 'start-level': level, match: 9, colors: 9 });
      for (const angle of [40, 60, 80, 100, 120, 140]) shoot(game, state, angle);
      return state.wells[0].countdown;
    };
    expect([1, 2].map(allowedAfterARow)).to.eql([6, 5]);
  });

  it("puts all of an author's colours in play", () => {
    const state = deal(game, { colors: 9, size: '5x6', filled: 2 });
    expect(colorsOn(rules.snapshot(state)).size).to.equal(9);
  });

  it('has first levels that a bot clears by commands alone', () => {
    const state = deal(game, { levels: 3 });
    play(rules, state, createBot());
    expect([state.outcome.won, state.level]).to.eql([true, 3]);
  });
});
