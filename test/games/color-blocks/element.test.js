import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import '../../../src/games/color-blocks/index.ts';
import {
  action,
  click,
  clickField,
  eventsOf,
  hoverField,
  mount,
  part,
  pictureOf,
  positionIn,
  press,
  spoken,
  textOf,
  until,
  untilAsleep,
} from '../../support/element.js';

const BOARD = '2344/1113/2233';
const mountPuzzle = (more) => mount('color-blocks', { mode: 'classic', board: BOARD, ...more });
const centre = (column, row) => [(column + 0.5) / 4, (row + 0.5) / 3];

describe('<color-blocks>', () => {
  it('starts with the first move, which takes effect at once', async () => {
    const game = await mountPuzzle();
    await clickField(game, ...centre(0, 1));
    expect(game.snapshot().board).to.equal('...4/2343/2233');
    expect(game.events.map(({ type }) => type)).to.eql(['status-change', 'game-start', 'score']);
    expect(game.events[2]).to.eql({
      type: 'score',
      game: 'color-blocks',
      score: 1,
      delta: 1,
      level: 1,
      reason: 'match',
      count: 3,
    });
  });

  it('takes a click on blocks that are still falling', async () => {
    const game = await mountPuzzle();
    await clickField(game, ...centre(0, 1));
    await clickField(game, ...centre(0, 1));
    expect(game.snapshot().board).to.equal('..4./.43./333.');
  });

  it('says why a lone block stays, and does not start', async () => {
    const game = await mountPuzzle();
    await clickField(game, ...centre(0, 0));
    await until(() => spoken(game).includes('no matching neighbour'));
    expect([game.status, game.snapshot().board]).to.eql(['ready', BOARD]);
  });

  it('takes a click back when the mouse slides off the group', async () => {
    const game = await mountPuzzle();
    await hoverField(game, ...centre(0, 1));
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: positionIn(part(game, 'canvas'), ...centre(3, 2)) });
    await sendMouse({ type: 'up' });
    expect(game.snapshot().board).to.equal(BOARD);
  });

  it('shows the group under the mouse, then sleeps', async () => {
    const game = await mountPuzzle();
    await hoverField(game, ...centre(0, 0));
    await untilAsleep();
    const plain = pictureOf(game);
    await hoverField(game, ...centre(0, 1));
    await until(() => pictureOf(game) !== plain);
    await untilAsleep();
  });

  it('sleeps between moves, though its clock runs', async () => {
    const game = await mountPuzzle({ time: '90' });
    await clickField(game, ...centre(0, 1));
    await untilAsleep();
    await until(() => /1:2\d/.test(textOf(part(game, 'hud'))));
    expect(game.status).to.equal('playing');
  });

  it('plays by keyboard, and says what the cursor is on', async () => {
    const game = await mountPuzzle();
    game.focus();
    await press('ArrowUp');
    await until(() => spoken(game) === 'red, group of 3. Row 2, column 1.');
    await press(' ');
    expect(game.score).to.equal(1);
  });

  it('moves the cursor to the largest group on Hint', async () => {
    const game = await mountPuzzle({ board: '1122/3444/5544' });
    await click(action(game, 'hint'));
    await press('Enter');
    expect(eventsOf(game, 'score')[0].count).to.equal(5);
  });

  it('keeps Hint in its place once play begins, and its messages off the blocks', async () => {
    const game = await mountPuzzle({ board: '1122/3444/5544', mode: 'endless' });
    const place = () => action(game, 'hint').getBoundingClientRect().right;
    const before = place();
    await clickField(game, 0.1, 0.5);
    const note = game.shadowRoot.querySelector('.note').getBoundingClientRect();
    expect(note.top).to.be.at.least(part(game, 'canvas').getBoundingClientRect().bottom);
    game.start();
    await game.updateComplete;
    expect(place()).to.equal(before);
  });

  it('undoes a move', async () => {
    const game = await mountPuzzle();
    await clickField(game, ...centre(0, 1));
    await click(action(game, 'undo'));
    expect(game.snapshot().board).to.equal(BOARD);
    expect(game.events.at(-1)).to.include({ reason: 'undo', delta: -1, score: 0 });
  });

  it('ends with quit on Finish, once it has asked', async () => {
    const game = await mountPuzzle({ mode: 'endless' });
    await clickField(game, ...centre(0, 1));
    await click(action(game, 'finish'));
    expect(game.status).to.equal('paused');
    await click(action(game, 'finish'));
    expect(game.events.at(-1)).to.include({
      type: 'game-over',
      reason: 'quit',
      won: false,
      score: 3,
    });
  });

  it('says so when the board has no moves', async () => {
    const game = await mountPuzzle({ board: '12/21' });
    expect(textOf(part(game, 'frame'))).to.include('there are no moves');
    game.start();
    expect(game.events.at(-1)).to.include({ type: 'game-over', reason: 'no-moves' });
  });
});
