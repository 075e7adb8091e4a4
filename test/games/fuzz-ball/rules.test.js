import { expect } from '@open-wc/testing';
import { range } from '../../../src/core/math.ts';
import { advance } from '../../../src/core/rules.ts';
import { game } from '../../../src/games/fuzz-ball/game.ts';
import { RADIUS } from '../../../src/games/fuzz-ball/physics.ts';
import { createBot } from '../../bots/fuzz-ball.js';
import { play } from '../../bots/play.js';
import { deal, read } from '../../support/rules.js';
import { build, columnOf, draw, position, rowsOf, rules, runUntil } from './position.js';

const scoresOf = ({ happenings }) =>
  happenings.filter(({ type }) => type === 'score').map(({ reason, delta }) => [reason, delta]);

describe('a Fuzz Ball line', () => {
  it('becomes a wall, and claims the side with no ball', () => {
    const state = position([[6, 6]]);
    draw(state, 1, 3);
    expect(rowsOf(state)).to.eql(Array(8).fill('##......'));
    expect(rules.snapshot(state)).to.include({ claimed: 25, lives: 3, growing: false });
  });

  it('claims only itself between two balls', () => {
    const state = position([
      [6, 1],
      [6, 7],
    ]);
    draw(state, 2, 4, 'horizontal');
    expect([rowsOf(state)[4], state.grid.solid, state.score]).to.eql(['########', 8, 8]);
  });

  it('stops at a wall', () => {
    const state = position(
      [
        [1, 1],
        [6, 1],
        [4, 7],
      ],
      { walls: '////########' },
    );
    draw(state, 3, 1);
    expect(columnOf(state, 3)).to.equal('#####...');
  });

  it('seals a region whose walls meet only at their corners', () => {
    const state = position([[6, 6]], { walls: '..#/..#/.#/#' });
    draw(state, 7, 0, 'horizontal');
    expect(rowsOf(state).slice(1, 4)).to.eql(['###.....', '##......', '#.......']);
  });

  it('costs one life and leaves nothing when started on a ball', () => {
    const state = position([[3.5, 3.5]]);
    build(state, 3, 3);
    expect(rules.snapshot(state)).to.include({ claimed: 0, lives: 2, growing: false });
  });

  it('does not start on a wall, outside the field, or while another grows', () => {
    const state = position([[6, 6]], { walls: '#' });
    for (const cell of [0, -1, 64, 1.5, NaN]) rules.apply(state, { type: 'build', cell });
    expect([state.line, state.happenings]).to.eql([[], []]);
    build(state, 1, 3);
    draw(state, 3, 3);
    expect(columnOf(state, 3)).to.equal('........');
  });

  it('runs along the edge from a corner', () => {
    for (const [x, y] of [
      [0, 0],
      [7, 0],
      [0, 7],
      [7, 7],
    ]) {
      const state = position([[4, 4]]);
      draw(state, x, y);
      expect([columnOf(state, x), state.grid.solid]).to.eql(['########', 8]);
    }
  });

  it('loses the half whose tip meets a ball, and keeps the other', () => {
    const state = position([[3.5, 6.5]]);
    draw(state, 3, 4);
    expect([columnOf(state, 3), state.lives]).to.eql(['#####...', 2]);
    const [lost] = state.happenings.find(({ type }) => type === 'break').halves;
    expect(lost.length).to.be.within(1.25, 1.5);
  });

  it('loses a half that a ball flies into from the side', () => {
    const state = position([[19, 24.5, 6, 0]], { size: '40' });
    draw(state, 20, 22);
    expect([columnOf(state, 20), state.lives]).to.eql(['#'.repeat(23) + '.'.repeat(17), 2]);
  });

  it('costs one life when both halves are hit, and the next line costs another', () => {
    const state = position([
      [3.5, 1.5],
      [3.5, 7.5],
    ]);
    draw(state, 3, 3);
    expect([state.grid.solid, state.lives]).to.eql([0, 2]);
    draw(state, 3, 3);
    expect(state.lives).to.equal(1);
  });

  it('is lost whole without half-lines, even after one half has arrived', () => {
    const state = position([[3.5, 7.5]], { 'half-lines': 'off' });
    draw(state, 3, 1);
    expect([state.grid.solid, state.lives]).to.eql([0, 2]);
    draw(state, 1, 1);
    expect(columnOf(state, 1)).to.equal('########');
  });

  it('nudges aside a ball that it touches as it hardens, and sends it away', () => {
    const state = position([[4.3, 3.5, -0.01, 0]]);
    state.ballSpeed = 0.01;
    draw(state, 3, 3);
    expect([columnOf(state, 3), state.lives]).to.eql(['########', 3]);
    expect(state.balls[0].x).to.be.closeTo(4 + RADIUS, 0.01);
    expect(state.balls[0].vx).to.be.above(0);
  });

  it('ends when its other half shuts it into claimed ground', () => {
    const state = position([[6, 6]], { walls: '/' + '.#/'.repeat(7) });
    build(state, 0, 0);
    expect([columnOf(state, 0), state.line]).to.eql(['########', []]);
  });
});

describe('a Fuzz Ball game', () => {
  it('scores a point a cell, and double for a quarter of the field', () => {
    const state = position([[7, 7]], { 'half-lines': 'off' });
    draw(state, 0, 3);
    draw(state, 3, 3);
    expect(scoresOf(state)).to.eql([
      ['claim', 8],
      ['claim', 24],
      ['bonus', 24],
    ]);
  });

  it('pays for passing the target and for lives, then adds a ball and a life', () => {
    const state = position([[7, 7]], { balls: '1', target: '20' });
    draw(state, 1, 3);
    expect(scoresOf(state).at(-1)).to.eql(['bonus', 5 * 25 + 3 * 50]);
    build(state, 4, 3);
    expect(state.line).to.eql([]);
    runUntil(state, () => state.level === 2);
    expect([state.balls.length, state.lives, state.grid.solid]).to.eql([2, 4, 0]);
  });

  it('is won on exactly the target of the last level', () => {
    const state = position([[7, 7]], { target: '25', 'start-level': '4', levels: '1' });
    draw(state, 1, 3);
    expect([state.outcome, state.level]).to.eql([{ reason: 'cleared', won: true }, 4]);
  });

  it('is lost with the last life, and the other half scores nothing', () => {
    const state = position([[3.5, 5.5]], { lives: '1' });
    draw(state, 3, 4);
    advance(rules, state);
    expect([state.outcome, state.score]).to.eql([{ reason: 'lives', won: false }, 0]);
  });

  it('has a ball more for each level, up to what the board and the target allow', () => {
    const count = (attributes) => deal(game, attributes).balls.length;
    expect([count({}), count({ 'start-level': '4' })]).to.eql([2, 5]);
    expect(count({ 'start-level': '999' })).to.equal(100);
    expect(count({ 'start-level': '999', target: '99' })).to.equal(6);
  });

  it('colours the balls in turn, with one colour or one piece if that is all', () => {
    const colors = (more) => deal(game, { balls: '3', ...more }).balls.map(({ color }) => color);
    expect(colors({})).to.eql([1, 2, 3]);
    expect(colors({ colors: 'red, teal' })).to.eql([1, 2, 1]);
    expect([colors({ colors: 'teal' }), colors({ pieces: '🐱' })]).to.eql([
      [1, 1, 1],
      [1, 1, 1],
    ]);
  });

  it('lets a casual bot pass three levels on most seeds', () => {
    const passes = range(1, 12).filter((seed) => {
      const state = deal(game, { levels: '3' }, `seed ${seed}`);
      play(rules, state, createBot('casual', `bot ${seed}`));
      return state.outcome.won;
    });
    expect(passes.length).to.be.above(6);
  });
});

describe('Fuzz Ball settings', () => {
  const reading = (attributes) => read(game.settings, attributes);

  it('warn of more balls than fit, and deal as many as do without overlap', () => {
    const attributes = { size: '8x8', balls: '100' };
    expect(reading(attributes).warnings.join()).to.include('more than the board holds, so 16');
    for (const seed of range(1, 20)) {
      const { balls } = deal(game, attributes, `${seed}`);
      expect(new Set(balls.map(({ x, y }) => `${x} ${y}`)).size).to.equal(16);
    }
  });

  it('lower a target that the balls put out of reach', () => {
    const { config, warnings } = reading({ size: '8x8', target: '99' });
    expect([config.target, warnings.length]).to.eql([96, 1]);
  });

  it('offer choices at the start only in arcade mode, which seed and goal rule out', () => {
    const offered = (attributes) =>
      game
        .choices(reading(attributes).config)
        .filter(({ onStart }) => onStart)
        .map(({ setting }) => setting);
    expect(offered({})).to.eql([]);
    expect(offered({ mode: 'arcade' })).to.eql(['difficulty', 'speed', 'balls']);
    for (const fixed of [{ seed: 'a' }, { goal: '500' }]) {
      expect(offered({ mode: 'arcade', ...fixed })).to.eql([]);
      expect(reading({ mode: 'arcade', ...fixed }).warnings.join()).to.include('mode="arcade"');
    }
  });

  it('let an attribute win over the difficulty', () => {
    const { config } = reading({ difficulty: 'easy', lives: '2' });
    expect(config).to.include({ lives: 2, target: 70, speed: 0.75 });
  });
});
