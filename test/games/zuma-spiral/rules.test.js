import { expect } from '@open-wc/testing';
import { range } from '../../../src/core/math.ts';
import { angleOf } from '../../../src/core/trig.ts';
import { colorCount, targetPace } from '../../../src/games/zuma-spiral/pacing.ts';
import { rules } from '../../../src/games/zuma-spiral/rules.ts';
import { play } from '../../bots/play.js';
import { createBot } from '../../bots/zuma-spiral.js';
import {
  chainOf,
  happened,
  land,
  moveTo,
  puzzle,
  run,
  runUntil,
  shoot,
  start,
} from './positions.js';

const longestRun = (text) => Math.max(...text.match(/(\w)\1*/g).map(({ length }) => length));

function pop(state, letter, index) {
  shoot(state, letter, index);
  land(state);
}

describe('Zuma Spiral', () => {
  it('deals runs that stop one short of a match', () => {
    for (const match of [2, 3, 4, 6]) {
      for (const colors of [2, 4]) {
        const state = start({ match, colors, balls: 200 }, `deal ${match}`);
        runUntil(state, () => state.balls.length > 50);
        expect(longestRun(chainOf(state))).to.equal(match - 1);
      }
    }
  });

  it('rushes in, settles, and eases off near the skull', () => {
    const state = start();
    const rushing = targetPace(state);
    const cruising = targetPace(moveTo(state, 40));
    expect(rushing).to.be.above(cruising * 5);
    expect(targetPace(moveTo(state, state.track.length - 1))).to.be.below(cruising * 0.6);
  });

  it('swaps the loaded ball for the next', () => {
    const state = puzzle('RBY', { ammo: 'RB' });
    rules.apply(state, { type: 'swap' });
    expect(rules.snapshot(state)).to.include({ loaded: 2, next: 1 });
  });

  it('recolours ammunition whose colour has gone, unless it is the author’s', () => {
    const state = puzzle('RRB', { ammo: 'R' });
    state.magazine[1].color = 1;
    pop(state, 'R', 0);
    expect(rules.snapshot(state)).to.include({ loaded: 1, next: 2 });
  });

  it('keeps several shots in the air', () => {
    const state = puzzle('RB');
    rules.apply(state, { type: 'fire', angle: 13_500 });
    run(state, 8);
    rules.apply(state, { type: 'fire', angle: 13_500 });
    expect(state.shots).to.have.length(2);
  });

  it('pays for a streak from the third match, and a dud ends it', () => {
    const state = puzzle('RRBBYYGGPP');
    for (const letter of 'RBY') pop(state, letter, 0);
    pop(state, 'O', 3);
    pop(state, 'G', 0);
    expect(happened(state, 'bonus').map(({ kind, points }) => [kind, points])).to.eql([
      ['streak', 30],
    ]);
  });

  it('shows a coin that pays when shot, unless coins are off', () => {
    const state = puzzle('RB', { coins: 'on' });
    runUntil(state, () => state.coin);
    const { coin, track } = moveTo(state, 3);
    rules.apply(state, {
      type: 'fire',
      angle: angleOf(coin.x - track.frog.x, coin.y - track.frog.y),
    });
    land(state);
    expect(happened(state, 'score')).to.have.length(1);
    expect(happened(state, 'score')[0]).to.include({ reason: 'coin', delta: 150 });

    const without = puzzle('RB');
    run(without, 1500);
    expect(happened(without, 'coin-shown')).to.eql([]);
  });

  it('pays for the track left, then plays the next puzzle with its own ammo', () => {
    const state = puzzle('RR|BB', { ammo: 'R|YG' });
    pop(state, 'R', 0);
    expect(state.score).to.equal(30 + 5 * Math.round(state.track.length - 31));
    runUntil(state, () => state.level === 2);
    expect(rules.snapshot(state)).to.include({ loaded: 3, next: 4 });
    pop(moveTo(state, 20), 'B', 0);
    expect(state.outcome).to.eql({ reason: 'cleared', won: true });
  });

  it('has more balls, more speed and in time more colours at later levels', () => {
    const [first, later] = [1, 7].map((level) => moveTo(start({ 'start-level': level }), 30));
    expect([first, later].map(({ balls, dealer }) => balls.length + dealer.waiting)).to.eql([
      30, 90,
    ]);
    expect([first.colors.length, later.colors.length]).to.eql([4, 5]);
    expect(targetPace(later)).to.be.above(targetPace(first));
  });

  it('gains less speed with each level, and gives some up on an awkward track', () => {
    const paceAt = (level, track = 'spiral') =>
      targetPace(moveTo(start({ 'start-level': level, track, colors: 4 }), 40));
    expect(paceAt(21) - paceAt(20)).to.be.within(1e-4, (paceAt(2) - paceAt(1)) * 0.8);
    expect(paceAt(5, 'serpent')).to.be.below(paceAt(5) * 0.9);
  });

  it('never runs out of balls in a survival game, and speeds up', () => {
    const state = start({ balls: 'infinite' });
    const opening = targetPace(moveTo(start({ balls: 'infinite' }), 30));
    const { happenings } = play(rules, state, createBot(), { until: () => state.level === 3 });
    expect(happenings.filter(({ type }) => type === 'clear')).to.eql([]);
    state.powerEnds = {};
    expect(targetPace(moveTo(state, 30))).to.be.above(opening);
  });
});

describe('the change to four', () => {
  it('comes once, and then three no longer explode', () => {
    const state = puzzle('RRBBY', { 'harder-after': 3 });
    pop(state, 'R', 0);
    pop(state, 'B', 0);
    expect([chainOf(state), state.match]).to.eql(['BBBY', 4]);
    pop(state, 'B', 0);
    expect([chainOf(state), state.match]).to.eql(['Y', 4]);
    expect(happened(state, 'harder')).to.have.length(1);
  });

  it('eases the pace, lengthens the runs and holds back the next colour', () => {
    const state = start({
      'harder-after': 1,
      'start-level': 6,
      track: 'spiral',
      'power-ups': 'off',
    });
    const before = targetPace(moveTo(start({ 'start-level': 6, track: 'spiral' }), 30));
    play(rules, state, createBot(), { until: () => state.match === 4 });
    runUntil(state, () => state.dealer.waiting < 25);
    expect(longestRun(chainOf(state).slice(-12))).to.equal(3);
    expect(targetPace(moveTo(state, 30))).to.be.within(before * 0.4, before * 0.8);
    expect([7, 8, 9].map((level) => colorCount({ ...state, level }))).to.eql([4, 4, 5]);
  });
});

describe('a Zuma power-up', () => {
  function setOff(power) {
    const state = puzzle('YGBRRBGYPO', { speed: 1 });
    state.balls[3].power = power;
    pop(state, 'R', 3);
    return state;
  }

  function tailTravel(state, ticks) {
    const { at } = state.balls.at(-1);
    run(state, ticks);
    return state.balls.at(-1).at - at;
  }

  it('slows or reverses the chain for a while', () => {
    const plain = setOff(null);
    const usual = tailTravel(plain, 170);
    const [slowed, reversed] = [setOff('slow'), setOff('reverse')];
    expect(tailTravel(slowed, 170)).to.be.below(usual - 1);
    expect(tailTravel(reversed, 170)).to.be.below(-5);
    for (const state of [slowed, reversed]) {
      run(state, 300);
      expect(tailTravel(state, 60)).to.be.closeTo(tailTravel(plain, 60), 0.01);
    }
  });

  it('bombs the balls nearby, whatever their colour', () => {
    expect(chainOf(setOff('bomb'))).to.equal('YG GYPO');
  });

  it('speeds up shots with true aim', () => {
    const [usual, aimed] = [setOff(null), setOff('aim')];
    for (const state of [usual, aimed]) rules.apply(state, { type: 'fire', angle: 0 });
    expect(aimed.shots[0].speed).to.be.above(usual.shots[0].speed * 2);
  });

  it('is dealt only while power-ups are on', () => {
    const isDealt = (value) =>
      range(1, 10).some((seed) =>
        start({ 'power-ups': value }, `${seed}`).balls.some(({ power }) => power),
      );
    expect([isDealt('on'), isDealt('off')]).to.eql([true, false]);
  });
});

describe('level 1 of Zuma Spiral', () => {
  it('is lost in 40 to 90 seconds by doing nothing', () => {
    const state = start();
    expect(runUntil(state, () => state.outcome) / 60).to.be.within(40, 90);
  });

  it('is cleared by a casual player on nearly every seed', () => {
    const cleared = range(1, 30).filter((seed) => {
      const state = start({ levels: 1 }, `${seed}`);
      play(rules, state, createBot('casual', `${seed}`));
      return state.outcome.won;
    });
    expect(cleared.length).to.be.at.least(28);
  });
});
