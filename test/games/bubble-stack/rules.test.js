import { expect } from '@open-wc/testing';
import { range } from '../../../src/core/math.ts';
import { game } from '../../../src/games/bubble-stack/game.ts';
import { STAGES } from '../../../src/games/bubble-stack/stages.ts';
import { createBot } from '../../bots/bubble-stack.js';
import { play } from '../../bots/play.js';
import { deal, read } from '../../support/rules.js';
import {
  colorsOn,
  ofType,
  scoresIn,
  shoot,
  shootAt,
  trimmed,
  usualClump,
  wait,
} from '../hex/play.js';

const { rules, settings } = game;
const countOn = ({ board }) => board.match(/\d/g).length;

describe('the ceiling of Bubble Stack', () => {
  it('drops every `pressure` shots, pop or miss, and rattles for the two before', () => {
    const state = deal(game, { board: '11.....2', ammo: '13456', pressure: 4 });
    const turns = range(2, 5).map((column) => {
      const rattles = ofType(shootAt(game, state, 0, column), 'rattle').length;
      return [rattles, rules.snapshot(state).ceiling];
    });
    expect(turns.join(' ')).to.equal('0,0 1,0 1,0 0,1');
  });

  it('loses the game by pushing a bubble past the line', () => {
    const state = deal(game, { board: '1..../1.../1..../1...', rows: 4, ammo: '2', pressure: 1 });
    shoot(game, state);
    expect(state.outcome).to.eql({ reason: 'overflow', won: false });
  });

  it('starts lower in later stages, unless it never drops', () => {
    const ceilingAt = (level, more) =>
      rules.snapshot(deal(game, { 'start-level': level, ...more })).ceiling;
    expect([4, 5, 30].map((level) => ceilingAt(level))).to.eql([0, 1, 3]);
    expect(ceilingAt(30, { pressure: 'never' })).to.equal(0);
  });

  it('goes back up for the next stage', () => {
    const state = deal(game, { board: '1....|22222', ammo: '11', pressure: 1 });
    shootAt(game, state, 0, 1);
    expect(rules.snapshot(state).ceiling).to.equal(1);
    shootAt(game, state, 0, 2);
    expect([state.level, rules.snapshot(state).ceiling]).to.eql([2, 0]);
  });
});

describe('the stages of Bubble Stack', () => {
  it('number at least twenty, all different and well formed', () => {
    expect(new Set(STAGES).size).to.equal(STAGES.length).and.be.at.least(20);
    expect(read(settings, { board: STAGES.join('|') }).warnings).to.eql([]);
  });

  it('are each cleared by a bot, by commands alone', () => {
    STAGES.forEach((stage, index) => {
      const state = deal(game, { 'start-level': index + 1, levels: 1 });
      expect(trimmed(rules.snapshot(state))).to.equal(stage);
      play(rules, state, createBot());
      expect(state.outcome.won, `stage ${index + 1}`).to.be.true;
    });
  });

  it('go on without end, in more colours', () => {
    const colorsAt = (level) => colorsOn(rules.snapshot(deal(game, { 'start-level': level }))).size;
    expect([1, 10, 25, 30, 999].map(colorsAt)).to.eql([3, 5, 7, 8, 8]);
  });

  it('still get harder once all the colours are in play', () => {
    const [early, later, last] = [34, 42, 50].map((level) =>
      usualClump(game, { 'start-level': level }),
    );
    expect(later).to.be.within(last * 1.1, early / 1.1);
  });

  it("keep their shapes in an author's number of colours", () => {
    for (const colors of [2, 6]) {
      const snapshot = rules.snapshot(deal(game, { colors }));
      expect([...colorsOn(snapshot)]).to.have.members(range(1, colors));
      expect(trimmed(snapshot).replace(/\d/g, '#')).to.equal(STAGES[0].replace(/\d/g, '#'));
    }
  });

  it('pay more for a fast clear', () => {
    const bonusAfter = (seconds) => {
      const state = deal(game, { board: '11...', ammo: '1' });
      wait(game, state, seconds * 60);
      return scoresIn(shoot(game, state)).at(-1);
    };
    expect([0, 5, 60].map(bonusAfter)).to.eql(['bonus 2100', 'bonus 1600', 'bonus 1000']);
  });
});

describe('timed Bubble Stack', () => {
  it('lasts two minutes unless told otherwise', () => {
    const timeOf = (more) => read(settings, { mode: 'timed', ...more }).config.time;
    expect([timeOf(), timeOf({ time: 30 })]).to.eql([120, 30]);
  });

  it('keeps the board stocked until the time is up', () => {
    const state = deal(game, { mode: 'timed' });
    let fewest = Infinity;
    const until = () => void (fewest = Math.min(fewest, countOn(rules.snapshot(state))));
    play(rules, state, createBot('skilled'), { until });
    expect(state.outcome.reason).to.equal('time');
    expect(fewest).to.be.above(15);
  });
});

describe('versus', () => {
  const duel = (more) => deal(game, { mode: 'versus', pressure: 'never', ...more });
  const bigDrop = { board: '11.....4/2....../33......', ammo: '1' };

  it('deals both players the same opening and shots, whoever fires first', () => {
    const state = duel();
    for (const player of [2, 1])
      for (const angle of [50, 90, 130]) shoot(game, state, angle, player);
    const { rival, ...own } = rules.snapshot(state);
    expect(rival.loaded).to.equal(own.loaded);
    expect(rival.next).to.equal(own.next);
    const { rival: opening, ...ownOpening } = rules.snapshot(duel());
    expect(opening).to.eql(ownOpening);
  });

  it("keeps each player's score apart", () => {
    const state = duel(bigDrop);
    const scores = ofType(shootAt(game, state, 0, 2, 2), 'score');
    expect(scores.map(({ player, score }) => `${player}:${score}`)).to.eql(['2:30', '2:240']);
    expect(state.score).to.equal(0);
  });

  it('announces dropped bubbles, then hangs them in the highest gaps', () => {
    const state = duel(bigDrop);
    expect(ofType(shootAt(game, state, 0, 2), 'threat')).to.eql([
      { type: 'threat', player: 2, count: 3 },
    ]);
    wait(game, state, 100);
    expect(countOn(rules.snapshot(state).rival)).to.equal(6);
    wait(game, state, 30);
    const [top, ...rest] = trimmed(rules.snapshot(state).rival).split('/');
    expect([countOn({ board: top }), ...rest]).to.eql([6, '2......', '33......']);
    expect(rules.isMoving(state)).to.be.false;
  });

  it('sends nothing for a plain match', () => {
    const state = duel({ board: '11.....4', ammo: '1' });
    expect(ofType(shootAt(game, state, 0, 2), 'threat')).to.eql([]);
  });

  it('kills with sent bubbles only when there is no room', () => {
    const state = duel({ board: '1.../1../1.../1..', rows: 4 });
    state.threats[1].count = 10;
    wait(game, state, 600);
    expect([countOn(rules.snapshot(state).rival), state.outcome]).to.eql([14, null]);
    state.threats[1].count = 1;
    wait(game, state, 600);
    expect(state.outcome).to.eql({ reason: 'overflow', won: true, winner: 1 });
  });

  it('is won by clearing a board', () => {
    const state = duel({ board: '11...', ammo: '1' });
    shoot(game, state, 90, 2);
    expect(state.outcome).to.eql({ reason: 'cleared', won: false, winner: 2 });
  });

  it('goes to the higher score when the time is up, or to nobody', () => {
    const [won, tied] = [duel({ ...bigDrop, time: 5 }), duel({ time: 5 })];
    shootAt(game, won, 0, 2);
    for (const state of [won, tied]) wait(game, state, 300);
    expect(won.outcome).to.eql({ reason: 'time', won: true, winner: 1 });
    expect(tied.outcome).to.eql({ reason: 'time', won: false });
  });

  it('has a computer that wins more often as it gets stronger', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(
      (difficulty) =>
        range(1, 10).filter((seed) => {
          const state = deal(game, { opponent: 'computer', difficulty }, `duel ${seed}`);
          play(rules, state, createBot('casual', `bot ${seed}`));
          return state.outcome.winner === 2;
        }).length,
    );
    expect(normal).to.be.above(easy).and.below(hard);
  });
});
