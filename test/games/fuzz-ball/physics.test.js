import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { advance } from '../../../src/core/rules.ts';
import { FASTEST, SLOWEST } from '../../../src/games/fuzz-ball/balls.ts';
import { game } from '../../../src/games/fuzz-ball/game.ts';
import { countNearPairs } from '../../../src/games/fuzz-ball/pairs.ts';
import { longestStep, moveBalls, RADIUS } from '../../../src/games/fuzz-ball/physics.ts';
import { deal, seeded } from '../../support/rules.js';
import { position, rules, runUntil } from './position.js';

const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const sum = (balls, measure) => balls.reduce((total, ball) => total + measure(ball), 0);
const totals = (balls) => [
  sum(balls, ({ vx }) => vx),
  sum(balls, ({ vy }) => vy),
  sum(balls, (ball) => speedOf(ball) ** 2 / 2),
];
const velocities = (balls) => balls.flatMap(({ vx, vy }) => [vx, vy]);

function expectClose(actual, expected) {
  actual.forEach((value, index) => expect(value).to.be.closeTo(expected[index], 1e-7));
}

/** Moves the balls by physics alone, with no easing of their speeds. */
function coast({ balls, grid }, seconds) {
  for (let left = seconds; left > 0;) {
    const step = Math.min(left, longestStep(balls), 1 / 60);
    moveBalls(balls, grid, step);
    left -= step;
  }
}

/** The angle form of the textbook result for equal masses, where `phi` is the contact angle. */
function textbook([vx, vy], [otherVx, otherVy], phi) {
  const along = Math.hypot(otherVx, otherVy) * Math.cos(Math.atan2(otherVy, otherVx) - phi);
  const across = Math.hypot(vx, vy) * Math.sin(Math.atan2(vy, vx) - phi);
  return [
    along * Math.cos(phi) + across * Math.cos(phi + Math.PI / 2),
    along * Math.sin(phi) + across * Math.sin(phi + Math.PI / 2),
  ];
}

/** Sends two balls to touch at `degrees`, between two steps, and checks how they part. */
function expectTextbookCollision(first, second, degrees) {
  const phi = (degrees * Math.PI) / 180;
  const toward = (x, y, [vx, vy]) => [x - vx * 0.107, y - vy * 0.107, vx, vy];
  const contact = [20 + 2 * RADIUS * Math.cos(phi), 20 + 2 * RADIUS * Math.sin(phi)];
  const state = position([toward(20, 20, first), toward(...contact, second)], { size: '40' });
  const before = totals(state.balls);
  coast(state, 0.4);
  const after = velocities(state.balls);
  expectClose(after, [...textbook(first, second, phi), ...textbook(second, first, phi)]);
  expectClose(totals(state.balls), before);
  expect(gap(...state.balls)).to.be.above(2 * RADIUS);
  return after;
}

describe('two fuzz balls, keeping momentum and energy,', () => {
  it('swap velocities head-on', () => {
    expectClose(expectTextbookCollision([6, 0], [-2, 0], 0), [-2, 0, 6, 0]);
  });

  it('hand over all the speed to one at rest', () => {
    expectClose(expectTextbookCollision([0, 7], [0, 0], 90), [0, 0, 0, 7]);
  });

  it('part at a right angle after a glancing blow', () => {
    const [ax, ay, bx, by] = expectTextbookCollision([8, 0], [0, 0], 75);
    expectClose([ax * bx + ay * by, Math.atan2(by, bx)], [0, (75 * Math.PI) / 180]);
  });

  it('follow the textbook in an oblique collision', () => {
    expectTextbookCollision([5, 3], [-4, 1], 30);
  });

  it('follow the textbook at any angle', () => {
    const velocity = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }));
    const check = (first, second, degrees) => {
      const [x, y] = [first[0] - second[0], first[1] - second[1]];
      // They must be closing in, and by more than a graze.
      fc.pre(Math.hypot(x, y) > 0 && Math.cos(Math.atan2(y, x) - (degrees * Math.PI) / 180) > 0.4);
      expectTextbookCollision(first, second, degrees);
    };
    fc.assert(fc.property(velocity, velocity, fc.nat(359), check), seeded(200));
  });

  it('come apart when they overlap with the same velocity', () => {
    const state = position([
      [3, 3, 2, 1],
      [3.2, 3, 2, 1],
    ]);
    coast(state, 0.05);
    expect(gap(...state.balls)).to.be.at.least(2 * RADIUS - 1e-9);
    expectClose(velocities(state.balls), [2, 1, 2, 1]);
  });
});

describe('a fuzz ball', () => {
  const after = (ball, walls, seconds) => {
    const state = position([ball], { walls });
    coast(state, seconds);
    return velocities(state.balls);
  };

  it('mirrors off a flat wall, also at the joint between two cells', () => {
    expectClose(after([2.55, 1, 4, 4], '....#/....#/....#/....#', 0.4), [-4, 4]);
  });

  it('comes straight back from an inside corner', () => {
    expectClose(after([1.5, 1.5, -4, -4], '', 0.5), [4, 4]);
  });

  it('comes straight back from an outside corner that it meets squarely', () => {
    expectClose(after([3, 3, 4, 4], '////....#', 0.4), [-4, -4]);
  });

  it('is turned by an outside corner according to where it strikes', () => {
    // Half a radius off the corner, the normal is at 30°, so the ball leaves at 60°.
    const leaving = after([2, 4 - RADIUS / 2, 6, 0], '////....#', 0.4);
    expectClose(leaving, [-6 * Math.cos(Math.PI / 3), -6 * Math.sin(Math.PI / 3)]);
  });

  it('runs the length of a corridor one cell wide at top speed, and never passes another', () => {
    const balls = [
      [1.5, 1, 15, 17],
      [1.5, 6, -20, -4],
    ];
    const state = position(balls, { walls: '#.#/'.repeat(8), speed: '3' });
    const [upper, lower] = state.balls;
    let lowest = 0;
    for (let tick = 0; tick < 2000; tick++) {
      advance(rules, state);
      for (const { x } of state.balls) expect(Math.abs(x - 1.5)).to.be.below(0.5 - RADIUS + 1e-9);
      expect(lower.y - upper.y).to.be.above(RADIUS);
      lowest = Math.max(lowest, upper.y);
    }
    expect(lowest).to.be.above(5);
  });

  it('eases back to a lively speed from nearly still, dead still or very fast', () => {
    for (const vx of [0.01, 0, 60]) {
      const state = position([[4, 4, vx, 0]]);
      const share = () => speedOf(state.balls[0]) / state.ballSpeed;
      const isLively = () => share() > SLOWEST * 0.95 && share() < FASTEST * 1.05;
      advance(rules, state);
      expect(isLively()).to.equal(false);
      runUntil(state, isLively);
      expect(state.tick).to.be.below(200);
    }
  });

  it('keeps its speed while that is lively', () => {
    const state = position([[4, 4, 2.5, 2]]);
    runUntil(state, () => state.tick > 300);
    expectClose([speedOf(state.balls[0])], [Math.hypot(2.5, 2)]);
  });
});

describe('the search for touching balls', () => {
  it('looks at a handful of the 4,950 pairs among 100 balls on 120x120', () => {
    const state = deal(game, { size: '120', balls: '100' });
    for (let tick = 0; tick < 200; tick++) {
      advance(rules, state);
      expect(countNearPairs(state.balls, state.grid, () => true)).to.be.below(30);
    }
  });

  it('finds each touching pair once', () => {
    const coordinate = fc.nat(799).map((hundredths) => hundredths / 100);
    const touch = (a, b) => gap(a, b) < 2 * RADIUS;
    const check = (points) => {
      const all = points.flatMap((a, index) => points.slice(0, index).filter((b) => touch(a, b)));
      expect(countNearPairs(points, { columns: 8, rows: 8 }, touch)).to.equal(all.length);
    };
    const crowd = fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 30 });
    fc.assert(fc.property(crowd, check), seeded());
  });
});
