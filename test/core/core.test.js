import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { flood, squareNeighbours } from '../../src/core/flood.ts';
import { between, createRandom, fraction } from '../../src/core/random.ts';
import { advance } from '../../src/core/rules.ts';
import { createState } from '../../src/core/state.ts';
import { angleOf, cosine, RADIANS_PER_ANGLE, sine, TURN } from '../../src/core/trig.ts';
import { seeded } from '../support/rules.js';

describe('trigonometry', () => {
  it("agrees with the engine's own", () => {
    fc.assert(
      fc.property(fc.integer({ min: -2 * TURN, max: 2 * TURN }), (angle) => {
        expect(sine(angle)).to.be.closeTo(Math.sin(angle * RADIANS_PER_ANGLE), 1e-12);
        expect(cosine(angle)).to.be.closeTo(Math.cos(angle * RADIANS_PER_ANGLE), 1e-12);
      }),
      seeded(500),
    );
  });

  it('finds the angle of a direction, on the axes too', () => {
    for (let angle = 0; angle < TURN; angle += 125) {
      expect(angleOf(3 * cosine(angle), 3 * sine(angle))).to.equal(angle);
    }
    expect(angleOf(0, 0)).to.equal(0);
  });
});

describe('the generator', () => {
  it('can be copied, and then gives the same numbers', () => {
    const random = createRandom('seed');
    fraction(random);
    const copy = JSON.parse(JSON.stringify(random));
    expect(fraction(copy)).to.equal(fraction(random));
    expect(fraction(createRandom('Seed'))).not.to.equal(fraction(createRandom('seed')));
  });

  it('covers a range evenly, both ends included', () => {
    const random = createRandom('dice');
    const counts = [0, 0, 0, 0, 0, 0];
    for (let i = 0; i < 6000; i++) counts[between(random, 1, 6) - 1]++;
    expect(counts).to.have.length(6);
    for (const count of counts) expect(count).to.be.closeTo(1000, 100);
  });
});

describe('flood fill', () => {
  it('does not wrap around the edge, or join corners', () => {
    const cells = [...'..##.#.#.'];
    expect(flood([2], squareNeighbours(3, 3), (cell) => cells[cell] === '#')).to.eql([2, 5]);
  });
});

describe('time', () => {
  const rules = { isMoving: (state) => state.fuel > 0, step: (state) => state.fuel-- };

  it('passes a tick at a time while something moves, and all at once after', () => {
    const state = { ...createState('a', { time: Infinity }), fuel: 1 };
    expect([advance(rules, state, 500), advance(rules, state, 499), state.tick]).to.eql([
      1, 499, 500,
    ]);
  });

  it('stops exactly at the limit', () => {
    const state = { ...createState('a', { time: 2 }), fuel: 0 };
    advance(rules, state, 500);
    expect([state.tick, state.outcome]).to.eql([120, { reason: 'time', won: false }]);
  });
});
