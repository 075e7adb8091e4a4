import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/games/zuma-spiral/index.ts';
import {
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

const ammoOf = (game) => [game.snapshot().loaded, game.snapshot().next];

async function playing(attributes) {
  const game = await mount('zuma-spiral', { speed: '0.25', coins: 'off', ...attributes });
  game.start();
  await game.updateComplete;
  game.focus();
  return game;
}

function touch(game, type, { x, y }) {
  const canvas = part(game, 'canvas');
  const [clientX, clientY] = positionIn(canvas, x, y);
  canvas.dispatchEvent(
    new PointerEvent(`pointer${type}`, { pointerType: 'touch', pointerId: 7, clientX, clientY }),
  );
}

describe('<zuma-spiral>', () => {
  it('fires where the mouse clicks', async () => {
    const game = await playing({ chain: 'BRRRRRRRB', ammo: 'R' });
    const { x, y } = game.snapshot().chain[4];
    await clickField(game, x, y);
    await until(() => game.score);
    expect(eventsOf(game, 'score')[0]).to.include({ delta: 80, reason: 'match', count: 8 });
  });

  it('swaps by right-click, by X and by a tap on the frog, and fires nothing', async () => {
    const game = await playing({ chain: 'RB', ammo: 'RB' });
    await clickField(game, 0.1, 0.1, 'right');
    expect(ammoOf(game)).to.eql([2, 1]);
    await press('x');
    expect(ammoOf(game)).to.eql([1, 2]);
    for (const type of ['down', 'up']) touch(game, type, game.snapshot().frog);
    expect(game.snapshot()).to.include({ loaded: 2, next: 1, flying: false });
  });

  it('fires as a finger lifts, unless it has slid onto the frog', async () => {
    const game = await playing({ chain: 'RB', ammo: 'RBY' });
    const corner = { x: 0.9, y: 0.9 };
    touch(game, 'down', corner);
    touch(game, 'up', game.snapshot().frog);
    touch(game, 'down', corner);
    expect(ammoOf(game)).to.eql([1, 2]);
    touch(game, 'up', corner);
    expect(ammoOf(game)).to.eql([2, 3]);
  });

  it('is aimed and won by keys, and says what the aim would hit', async () => {
    const game = await playing({ chain: 'R'.repeat(16), ammo: 'R' });
    await press('ArrowLeft');
    await until(() => spoken(game).includes('Aiming red at red, 16 in a row'));
    await press(' ');
    await until(() => game.status === 'over');
    expect(game.events.at(-1)).to.include({ won: true });
  });

  it('keeps turning while an arrow is held', async () => {
    const game = await playing({ chain: 'R'.repeat(16) });
    await sendKeys({ down: 'ArrowDown' });
    await frames(45);
    await sendKeys({ up: 'ArrowDown' });
    await until(() => spoken(game).includes('Aiming red at nothing'));
  });

  it('announces the change to four, and keeps it in the HUD', async () => {
    const game = await playing({ chain: `B${'R'.repeat(16)}`, ammo: 'R', 'harder-after': '3' });
    await press(' ');
    await until(() => spoken(game).includes('Now match 4!'));
    expect(textOf(part(game, 'frame'))).to.include('Match 4');
  });

  it('fires one game-over when groups merge at the skull', async () => {
    const track = '10,20 90,20';
    const game = await playing({
      // A late level is a fast one.
      chain: 'RB.YG.RB|'.repeat(9),
      'start-level': '9',
      gaps: 'wait',
      track,
      speed: '3',
      difficulty: 'hard',
    });
    await until(() => game.status === 'over', 20_000);
    await frames(5);
    expect(eventsOf(game, 'game-over').map(({ reason }) => reason)).to.eql(['skull']);
  });
});
