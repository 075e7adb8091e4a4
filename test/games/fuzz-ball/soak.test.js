import { expect } from '@open-wc/testing';
import { between, chance, createRandom } from '../../../src/core/random.ts';
import { advance } from '../../../src/core/rules.ts';
import { game } from '../../../src/games/fuzz-ball/game.ts';
import { GROUND, OPEN } from '../../../src/games/fuzz-ball/grid.ts';
import { RADIUS } from '../../../src/games/fuzz-ball/physics.ts';
import { deal } from '../../support/rules.js';
import { rowsOf, rules } from './position.js';

// These checks share no code with the rules.

/** Whether any part of a ball is in a solid cell or outside the field. */
function isInWall(rows, { x, y }) {
  const reach = RADIUS - 1e-9;
  for (let row = Math.floor(y - reach); row <= y + reach; row++) {
    for (let column = Math.floor(x - reach); column <= x + reach; column++) {
      const away = Math.hypot(
        Math.max(column - x, 0, x - column - 1),
        Math.max(row - y, 0, y - row - 1),
      );
      if (away < reach && rows[row]?.[column] !== '.') return true;
    }
  }
  return !Number.isFinite(x + y);
}

/** The open cells that no ball can reach. */
function strandedCells(rows, balls) {
  const cells = rows.map((row) => [...row]);
  const stack = balls.map(({ x, y }) => [Math.floor(x), Math.floor(y)]);
  while (stack.length) {
    const [x, y] = stack.pop();
    if (cells[y]?.[x] !== '.') continue;
    cells[y][x] = 'o';
    stack.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  return cells.flat().filter((cell) => cell === '.').length;
}

/** Ground with no wall between it and an open cell was taken from a ball's region. */
function hasExposedGround({ cells, columns }) {
  const meet = (a, b) => (a === GROUND && b === OPEN) || (a === OPEN && b === GROUND);
  return cells.some(
    (kind, cell) =>
      meet(kind, cells[cell + columns]) || (cell % columns && meet(kind, cells[cell - 1])),
  );
}

function expectSoundBoard(state) {
  const { board, balls, claimed } = rules.snapshot(state);
  const cells = board.replaceAll('/', '');
  expect(strandedCells(board.split('/'), balls)).to.equal(0);
  expect(hasExposedGround(state.grid)).to.equal(false);
  expect(claimed).to.equal((100 * cells.replaceAll('.', '').length) / cells.length);
}

/** Plays random lines with no end of lives, and returns how many walls went up. */
function soak(attributes, ticks) {
  const seed = JSON.stringify(attributes);
  const state = deal(game, attributes, seed);
  const random = createRandom(`lines ${seed}`);
  state.lives = 1e6;
  let rows = rowsOf(state);
  let walls = 0;
  while (state.tick < ticks) {
    if (chance(random, 0.5)) rules.apply(state, { type: 'turn' });
    rules.apply(state, { type: 'build', cell: between(random, 0, state.grid.cells.length - 1) });
    advance(rules, state);
    const types = state.happenings.splice(0).map(({ type }) => type);
    if (types.includes('wall') || types.includes('deal')) {
      walls++;
      rows = rowsOf(state);
      expectSoundBoard(state);
    }
    const trapped = state.balls.find((ball) => isInWall(rows, ball));
    if (trapped) expect.fail(`at tick ${state.tick}, in a wall: ${JSON.stringify(trapped)}`);
  }
  return walls;
}

describe('random lines never put a ball in a wall, miss a region or miscount', () => {
  const CASES = [
    ['30x20', 2, 3000],
    ['30x20', 100, 2000],
    ['8x8', 16, 3000],
    ['8x120', 40, 1500],
    ['120x120', 100, 1500],
  ];
  for (const [size, balls, ticks] of CASES) {
    for (const halves of ['on', 'off']) {
      it(`with ${balls} balls at top speed on ${size}, half-lines ${halves}`, () => {
        const walls = soak({ size, balls, speed: 3, 'half-lines': halves }, ticks);
        // Whole lines seldom get through a crowd, but the balls are still checked.
        if (halves === 'on') expect(walls).to.be.above(5);
      });
    }
  }

  it('at the lowest speed, up to a target that leaves only corridors', () => {
    expect(soak({ size: '12x8', balls: 5, speed: 0.25, target: 90 }, 6000)).to.be.above(20);
  });
});
