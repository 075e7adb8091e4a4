import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/games/fuzz-ball/index.ts';
import {
  action,
  click,
  clickField,
  eventsOf,
  frames,
  mount,
  part,
  positionIn,
  press,
  spoken,
  textOf,
  until,
} from '../../support/element.js';
import { win } from '../../support/win.js';
import * as quickWin from './quick-win.js';

const [COLUMNS, ROWS] = [12, 8];
const centre = (column, row) => [(column + 0.5) / COLUMNS, (row + 0.5) / ROWS];

/** A slow, seeded game, so that input sent at once finds the ball where it began. */
async function playing(more) {
  const attributes = { size: `${COLUMNS}x${ROWS}`, balls: '1', lives: '99', target: '95' };
  const game = await mount('fuzz-ball', { ...attributes, seed: 'test', speed: '0.25', ...more });
  game.start();
  game.focus();
  return game;
}

/** A touch through cells, sent within one tick so that the ball has no time to interfere. */
function touch(game, ...cells) {
  const canvas = part(game, 'canvas');
  const send = (type, cell) => {
    const [clientX, clientY] = positionIn(canvas, ...centre(...cell));
    const init = { clientX, clientY, pointerType: 'touch', pointerId: 7, bubbles: true };
    canvas.dispatchEvent(new PointerEvent(type, init));
  };
  send('pointerdown', cells[0]);
  for (const cell of cells.slice(1)) send('pointermove', cell);
  send('pointerup', cells.at(-1));
}

/** A line from the edge makes its first cell solid at once, which shows where it began. */
const isSolid = (game, column, row) => game.snapshot().board.split('/')[row][column] === '#';

describe('<fuzz-ball>', () => {
  it('opens with two balls on an empty 30x20 field', async () => {
    const { board, balls, ...rest } = (await mount('fuzz-ball')).snapshot();
    expect(board).to.equal(Array(20).fill('.'.repeat(30)).join('/'));
    expect(balls.map(Object.keys)).to.eql(Array(2).fill(['x', 'y', 'vx', 'vy']));
    expect(rest).to.eql({ claimed: 0, lives: 3, direction: 'vertical', growing: false });
  });

  it('builds nothing with the click on Play', async () => {
    const game = await mount('fuzz-ball');
    await click(part(game, 'play'));
    expect(game.status).to.equal('playing');
    expect(game.snapshot()).to.include({ claimed: 0, lives: 3, growing: false });
  });

  it('turns the line by right-click, by X and by its button', async () => {
    const game = await playing();
    await game.updateComplete;
    await clickField(game, 0.5, 0.5, 'right');
    await until(() => game.snapshot().direction === 'horizontal');
    await press('x');
    expect(game.snapshot().direction).to.equal('vertical');
    await click(action(game, 'turn'));
    expect(game.snapshot()).to.include({ direction: 'horizontal', claimed: 0, growing: false });
  });

  it('builds along a swipe', async () => {
    const game = await playing();
    touch(game, [0, 4], [2, 4], [5, 5]);
    expect([game.snapshot().direction, isSolid(game, 0, 4)]).to.eql(['horizontal', true]);
  });

  it('builds in the current direction for a tap', async () => {
    const game = await playing();
    touch(game, [5, 0]);
    expect([game.snapshot().direction, isSolid(game, 5, 0)]).to.eql(['vertical', true]);
  });

  it('takes a swipe that begins on a wall', async () => {
    const game = await playing();
    touch(game, [0, 0]);
    await until(() => !game.snapshot().growing && game.snapshot().balls[0].y > 2);
    touch(game, [0, 0], [6, 0]);
    expect([game.snapshot().direction, isSolid(game, 1, 0)]).to.eql(['horizontal', true]);
  });

  it('moves a cursor by the arrows, says where it is, and builds there', async () => {
    const game = await playing();
    const canvas = part(game, 'canvas');
    // Down and up within one frame, since a key that stays down glides.
    for (const key of [...Array(9).fill('ArrowLeft'), 'ArrowUp', 'x', ' ']) {
      for (const type of ['keydown', 'keyup']) {
        canvas.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
      }
    }
    expect(isSolid(game, 0, 3)).to.equal(true);
    await until(() => spoken(game).includes('Row 4, column 1'));
  });

  it('glides the cursor while an arrow is held', async () => {
    const game = await playing();
    await sendKeys({ down: 'ArrowRight' });
    await frames(90);
    await sendKeys({ up: 'ArrowRight' });
    await until(() => /column (9|1\d)/.test(spoken(game)));
  });

  it('shows the claimed share against the target', async () => {
    const game = await playing();
    touch(game, [0, 0]);
    await until(() => !game.snapshot().growing);
    await game.updateComplete;
    const meter = game.shadowRoot.querySelector('.meter').parentElement;
    expect(textOf(meter)).to.match(new RegExp(`\\b${Math.floor(game.snapshot().claimed)}% / 95%`));
  });

  it('goes on to a level with one more ball', async () => {
    const game = await mount('fuzz-ball', { ...quickWin.attributes, levels: '2' });
    await win(game, quickWin, () => game.snapshot().claimed >= 5);
    await until(() => game.level === 2);
    expect(eventsOf(game, 'level-up')).to.have.length(1);
    expect(eventsOf(game, 'score')[0]).to.include({ reason: 'claim', level: 1 });
    expect(game.snapshot().balls).to.have.length(2);
  });

  it('is over when a line on a ball takes the last life', async () => {
    const game = await playing({ lives: '1' });
    const [{ x, y }] = game.snapshot().balls;
    touch(game, [Math.floor(x), Math.floor(y)]);
    expect(game.events.at(-1)).to.include({ type: 'game-over', reason: 'lives', won: false });
    await until(() => textOf(part(game, 'overlay') ?? game).includes('no lives are left'));
  });
});
