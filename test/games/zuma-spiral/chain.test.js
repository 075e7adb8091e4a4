import { expect } from '@open-wc/testing';
import { angleOf } from '../../../src/core/trig.ts';
import { rules } from '../../../src/games/zuma-spiral/rules.ts';
import { locate } from '../../../src/games/zuma-spiral/track.ts';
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

const isWhole = (state) => !chainOf(state).includes(' ');
const headAt = (state) => state.balls[0].at;

function fireAt(state, { x, y }) {
  const { frog } = state.track;
  rules.apply(state, { type: 'fire', angle: angleOf(x - frog.x, y - frog.y) });
}

describe('a shot into the Zuma chain', () => {
  for (const [where, index, side, expected] of [
    ['ahead of the very head', 0, 'front', 'GRBY'],
    ['behind the head', 0, 'back', 'RGBY'],
    ['ahead of the very tail', 2, 'front', 'RBGY'],
    ['behind the very tail', 2, 'back', 'RBYG'],
  ]) {
    it(`slides in ${where}`, () => {
      const state = puzzle('RBY');
      shoot(state, 'G', index, side);
      land(state);
      expect(chainOf(state)).to.equal(expected);
    });
  }

  it('pushes the part in front on by one ball, and leaves the part behind', () => {
    const [state, untouched] = [puzzle('RBY'), puzzle('RBY')];
    shoot(state, 'G', 1);
    run(untouched, land(state));
    expect(headAt(state) - headAt(untouched)).to.be.closeTo(1, 1e-9);
    expect(state.balls.at(-1).at).to.equal(untouched.balls.at(-1).at);
  });

  it('pushes nothing when it joins the tail', () => {
    const [state, untouched] = [puzzle('RBY'), puzzle('RBY')];
    shoot(state, 'G', 2, 'back');
    run(untouched, land(state));
    expect(headAt(state)).to.be.closeTo(headAt(untouched), 1e-9);
  });

  it('lands in the same tick as another, and both explode', () => {
    const state = puzzle('RRYGBBY');
    shoot(state, 'R', 0);
    shoot(state, 'B', 5);
    land(state);
    expect([chainOf(state), state.score]).to.eql(['YG Y', 60]);
  });

  it('makes one explosion with another that lands in the same run', () => {
    const state = puzzle('YRRB');
    shoot(state, 'R', 1, 'front');
    shoot(state, 'R', 2, 'back');
    land(state);
    expect(happened(state, 'pop').map(({ balls }) => balls.length)).to.eql([4]);
  });

  it('hits the inner coil when that is in the way of the outer', () => {
    const state = moveTo(start({ chain: 'RB'.repeat(30), ammo: 'Y', speed: 0.25 }), 62);
    fireAt(state, state.balls[45]);
    land(state);
    expect(chainOf(state).indexOf('Y')).to.be.within(0, 25);
  });

  it('passes over balls in a tunnel', () => {
    const state = puzzle('RBR', { track: 'tunnel' });
    moveTo(state, state.track.tunnels[0][0] + 3.5);
    fireAt(state, state.balls[1]);
    land(state);
    expect(chainOf(state)).to.equal('RBR');
  });

  it('earns a bonus for a match made through a gap', () => {
    const chain = `BY${'.'.repeat(8)}${'BY'.repeat(11)}${'R'.repeat(14)}`;
    const state = moveTo(start({ chain, ammo: 'R', gaps: 'wait', speed: 0.25 }), 60);
    fireAt(state, locate(state.track, 54.5));
    land(state);
    expect(happened(state, 'bonus').map(({ kind }) => kind)).to.eql(['gap']);
  });
});

describe('a gap in the Zuma chain', () => {
  it('closes fast between matching colours, and slowly between others', () => {
    expect(runUntil(puzzle('YR...RB', { speed: 1 }), isWhole)).to.be.below(30);
    expect(runUntil(puzzle('YR...GB', { speed: 1 }), isWhole)).to.be.within(60, 120);
  });

  it('waits for the tail with gaps="wait"', () => {
    const state = puzzle('YR...GB', { gaps: 'wait' });
    runUntil(state, () => state.balls[2].at > 27.9);
    expect([chainOf(state), headAt(state)]).to.eql(['YR GB', 30]);
  });

  it('stops pulling when an inserted ball breaks the match', () => {
    const state = puzzle('YR.........RB', { gaps: 'wait' });
    run(state, 10);
    expect(headAt(state)).to.be.below(29.5);
    shoot(state, 'G', 2, 'front');
    run(state, 50);
    const stoppedAt = headAt(state);
    run(state, 30);
    expect(chainOf(state)).to.equal('YR GRB');
    expect(headAt(state)).to.be.closeTo(stoppedAt, 0.001);
  });

  it('starts pulling when an inserted ball makes a match across it', () => {
    const state = puzzle('YR......GB', { gaps: 'wait' });
    shoot(state, 'R', 2, 'front');
    expect(runUntil(state, isWhole)).to.be.below(45);
    expect(chainOf(state)).to.equal('YRRGB');
  });

  it('sets off reactions that score more each time and knock the chain back', () => {
    const state = puzzle('PGGRRBBRGY');
    const tail = state.balls.at(-1);
    const before = tail.at;
    shoot(state, 'B', 5);
    run(state, 100);
    expect(happened(state, 'pop').map(({ points }) => points)).to.eql([30, 60, 90]);
    expect(tail.at).to.be.below(before - 2);
  });

  it('knocks back only the group behind a reaction', () => {
    const state = puzzle(`RR..RY${'.'.repeat(12)}GB`, { gaps: 'wait' });
    const [yellow, green] = state.balls.slice(3);
    const before = [yellow.at, green.at];
    run(state, 60);
    expect(yellow.at).to.be.below(before[0] - 0.3);
    expect(green.at).to.be.above(before[1]);
  });

  it('leaves a ready-made run alone when another colour meets it', () => {
    const state = puzzle('RRR..B');
    runUntil(state, isWhole);
    expect(chainOf(state)).to.equal('RRRB');
  });
});

describe('the Zuma chain at the skull', () => {
  const atSkull = (chain, more) => {
    const state = puzzle(chain, more);
    return moveTo(state, state.track.length);
  };

  it('costs one life when groups merge there', () => {
    const state = puzzle('RB.YG.RB', { gaps: 'wait', lives: 3 });
    moveTo(state, state.track.length - 0.01);
    runUntil(state, () => happened(state, 'enter').length);
    expect([state.lives, state.swallowed, state.outcome]).to.eql([2, 6, null]);
    expect(chainOf(state)).to.equal('RB YG RB');
  });

  it('pours in before the game ends', () => {
    const state = atSkull('RBYG');
    runUntil(state, () => state.outcome);
    expect([state.outcome, state.balls]).to.eql([{ reason: 'skull', won: false }, []]);
    expect(happened(state, 'pour')).to.have.length(1);
  });

  for (const [how, chain, index] of [
    ['takes the head', 'RRBY', 1],
    ['opens a gap for the head to roll back into', 'BYRRG', 2],
  ]) {
    it(`is saved by a shot in the air that ${how}`, () => {
      const state = atSkull(chain);
      shoot(state, 'R', index, 'back');
      run(state, 120);
      expect([state.phase, state.lives]).to.eql(['rolling', 1]);
    });
  }

  it('takes no new shot, which would put off the end', () => {
    const state = atSkull('RBYG');
    rules.apply(state, { type: 'fire', angle: 0 });
    expect(state.shots).to.eql([]);
  });
});
