import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { advance } from '../../../src/core/rules.ts';
import { game as stack } from '../../../src/games/bubble-stack/game.ts';
import { pointAlong, trace } from '../../../src/games/hex/flight.ts';
import { cellsIn, centreOf, occupied } from '../../../src/games/hex/grid.ts';
import { game as smoot } from '../../../src/games/smoot-shooter/game.ts';
import { deal, seeded } from '../../support/rules.js';
import { colorsOn, ofType, shoot } from './play.js';

// These judge by distances alone, so they share no idea of a neighbour with the rules.
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const touches = (a, b) => distance(a, b) < 1.01;
const piecesOn = (grid) => occupied(grid).map((cell) => centreOf(grid, cell));
const isOnCeiling = (grid, { y }) => y === centreOf(grid, 0).y;

function isFreeAndAttached(grid, cell) {
  const at = centreOf(grid, cell);
  const isFree = grid.cells[cell] === 0 && at.x <= grid.columns - 0.5;
  return isFree && (isOnCeiling(grid, at) || piecesOn(grid).some((piece) => touches(piece, at)));
}

function floating(grid, pieces = piecesOn(grid)) {
  const held = new Set(pieces.filter((piece) => isOnCeiling(grid, piece)));
  for (const piece of held) {
    for (const other of pieces) if (touches(piece, other)) held.add(other);
  }
  return pieces.filter((piece) => !held.has(piece));
}

const side = fc.integer({ min: 4, max: 40 });
const games = fc.record({
  setup: fc.constantFrom([smoot, {}], [stack, {}], [stack, { mode: 'timed' }]),
  attributes: fc.record({
    columns: side,
    rows: side,
    colors: fc.integer({ min: 2, max: 5 }),
    filled: fc.integer({ min: 1, max: 5 }),
    pressure: fc.integer({ min: 1, max: 5 }),
    speed: fc.constantFrom(0.25, 1, 3),
  }),
  seed: fc.string(),
  angles: fc.array(fc.noBias(fc.integer({ min: 0, max: 18_000 })), {
    minLength: 10,
    maxLength: 25,
  }),
});

/** Plays random games in frames of 100 ms, and shows `check` each shot. */
function forEachShot(check) {
  const property = fc.property(games, ({ setup: [game, mode], attributes, seed, angles }) => {
    const state = deal(game, { ...attributes, ...mode }, seed);
    const [well] = state.wells;
    for (const angle of angles) {
      if (state.outcome) break;
      game.rules.apply(state, { type: 'aim', angle });
      const before = structuredClone(well.grid);
      const guide = trace(before, well.launcher.angle);
      game.rules.apply(state, { type: 'fire' });
      while (well.shot && !state.outcome) {
        for (let tick = 0; tick < 6; tick++) advance(game.rules, state);
      }
      const [landing] = ofType(state.happenings.splice(0), 'land');
      check({ before, after: well.grid, guide, landing, snapshot: game.rules.snapshot(state) });
    }
  });
  fc.assert(property, seeded(40));
}

describe('any shot on any hex board', () => {
  it('ends where the guide showed, in an empty cell that is attached', () => {
    forEachShot(({ before, guide, landing: { cell } }) => {
      expect(cell).to.equal(guide.cell);
      expect(isFreeAndAttached(before, cell)).to.be.true;
    });
  });

  it('passes through no piece, and takes the cell nearest to where it stops', () => {
    forEachShot(({ before, guide: { path, cell } }) => {
      const end = path.at(-1);
      const pieces = piecesOn(before);
      let closest = Infinity;
      for (let flown = 0; flown < end.distance; flown += 0.4) {
        const point = pointAlong(path, flown);
        for (const piece of pieces) closest = Math.min(closest, distance(piece, point));
      }
      expect(closest).to.be.above(0.849);
      const gapTo = (other) => distance(centreOf(before, other), end);
      const least = Math.min(...cellsIn(before, 0, before.rows).map(gapTo));
      expect(gapTo(cell)).to.be.closeTo(least, 1e-9);
    });
  });

  it('leaves nothing floating, also after a row is added', () => {
    forEachShot(({ after }) => void expect(floating(after)).to.eql([]));
  });

  it('drops all that it cuts off, and nothing that has support', () => {
    let drops = 0;
    forEachShot(({ before, landing: { cell, popped, dropped } }) => {
      const left = [...piecesOn(before), centreOf(before, cell)].filter((piece) =>
        popped.every((other) => distance(piece, other) > 0),
      );
      expect(dropped.map(({ x, y }) => ({ x, y }))).to.have.deep.members(floating(before, left));
      drops += dropped.length;
    });
    expect(drops).to.be.above(10);
  });

  it('is followed by colours that are on the board', () => {
    forEachShot(({ after, snapshot }) => {
      if (!occupied(after).length) return;
      expect([...colorsOn(snapshot)]).to.include.members([snapshot.loaded, snapshot.next]);
    });
  });

  it('finds such a cell at every tenth of a degree', () => {
    const { grid } = deal(stack, { 'start-level': 22 }).wells[0];
    for (let angle = 1000; angle <= 17_000; angle += 10) {
      expect(isFreeAndAttached(grid, trace(grid, angle).cell), `at ${angle}`).to.be.true;
    }
  });
});

describe('any text as a hex board', () => {
  it('gives a game that plays', () => {
    const text = fc.string({
      unit: fc.constantFrom(...'RGB012.-//|\n x'),
      maxLength: 80,
      size: 'max',
    });
    const property = fc.property(fc.constantFrom(smoot, stack), text, text, (game, board, ammo) => {
      const state = deal(game, { board, ammo });
      expect(ofType(shoot(game, state, 70), 'land')).to.have.length(1);
      const { loaded, next } = game.rules.snapshot(state);
      expect(Math.min(loaded, next)).to.be.within(1, 9);
    });
    fc.assert(property, seeded(300));
  });
});
