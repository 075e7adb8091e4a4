import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/games/bubble-stack/index.ts';
import '../../../src/games/smoot-shooter/index.ts';
import {
  action,
  click,
  clickField,
  hoverField,
  mount,
  part,
  pictureOf,
  positionIn,
  press,
  spoken,
  until,
  untilAsleep,
} from '../../support/element.js';
import { trimmed } from './play.js';

async function begin(tag, attributes) {
  const game = await mount(tag, { board: '11....2', ammo: '345', rows: 6, ...attributes });
  game.start();
  game.focus();
  await game.updateComplete;
  return game;
}

function finger(game, phase, x, y, pointerId = 7) {
  const canvas = part(game, 'canvas');
  const [clientX, clientY] = positionIn(canvas, x, y);
  const touch = { clientX, clientY, pointerId, pointerType: 'touch' };
  canvas.dispatchEvent(new PointerEvent(`pointer${phase}`, touch));
}

const landed = (game) => until(() => !game.snapshot().flying);

for (const tag of ['smoot-shooter', 'bubble-stack']) {
  describe(`<${tag}>`, () => {
    it('follows the mouse, fires on a click, and then sleeps', async () => {
      const game = await begin(tag);
      await hoverField(game, 0.1, 0.3);
      await until(() => game.snapshot().angle > 110);
      await clickField(game, 0.5, 0.3);
      await landed(game);
      expect(trimmed(game.snapshot())).to.equal('11.3..2');
      await untilAsleep();
    });

    it('aims as a finger drags, and fires as it lifts', async () => {
      const game = await begin(tag);
      finger(game, 'down', 0.5, 0.3);
      finger(game, 'move', 0.9, 0.3);
      expect(game.snapshot().angle).to.be.below(70);
      expect(game.snapshot().flying).to.be.false;
      finger(game, 'up', 0.9, 0.3);
      expect(game.snapshot()).to.include({ flying: true, loaded: 4 });
    });

    it('calls off a shot that is dragged below the launcher', async () => {
      const game = await begin(tag);
      finger(game, 'down', 0.5, 0.3);
      finger(game, 'up', 0.7, 0.99);
      expect(game.snapshot()).to.include({ flying: false, loaded: 3 });
    });

    it('turns while a key is held, centres on ↑ and fires on Space', async () => {
      const game = await begin(tag);
      await sendKeys({ down: 'ArrowRight' });
      await until(() => game.snapshot().angle < 70);
      await sendKeys({ up: 'ArrowRight' });
      await press('ArrowUp', ' ');
      await landed(game);
      expect(trimmed(game.snapshot())).to.equal('11.3..2');
    });

    it('swaps by key, by button and by a tap on the next piece', async () => {
      const game = await begin(tag);
      await press('x');
      expect(game.snapshot()).to.include({ loaded: 4, next: 3 });
      await click(action(game, 'swap'));
      expect(game.snapshot().loaded).to.equal(3);
      for (const phase of ['down', 'up']) finger(game, phase, 0.16, 0.88);
      expect(game.snapshot()).to.include({ loaded: 4, flying: false });
    });

    it('tells a screen reader what the aim would do', async () => {
      const game = await begin(tag, { board: '.11...2', ammo: '13' });
      await press('ArrowUp');
      await until(() => spoken(game).includes('red would pop 3'));
      await press('x');
      await until(() => spoken(game).includes('yellow, aimed at the ceiling'));
    });

    it('leaves out the guide on request', async () => {
      const game = await mount(tag, { seed: 'a' });
      const guided = pictureOf(game);
      game.guide = false;
      await game.updateComplete;
      expect(pictureOf(game)).not.to.equal(guided);
    });
  });
}

describe('<bubble-stack> for two', () => {
  it('gives each player their own keys', async () => {
    const game = await begin('bubble-stack', { mode: 'versus' });
    await press('a', 'ArrowRight', 'Enter');
    const { angle, loaded, rival } = game.snapshot();
    expect([angle > 90, loaded, rival.angle < 90, rival.loaded]).to.eql([true, 3, true, 4]);
  });

  it('follows two fingers at once, each on the side where it began', async () => {
    const game = await begin('bubble-stack', { mode: 'versus' });
    finger(game, 'down', 0.2, 0.3, 1);
    finger(game, 'down', 0.7, 0.3, 2);
    finger(game, 'move', 0.6, 0.3, 1);
    finger(game, 'up', 0.7, 0.3, 2);
    const { angle, flying, rival } = game.snapshot();
    expect([angle < 90, flying, rival.angle > 90, rival.flying]).to.eql([true, false, true, true]);
  });

  it('leaves the arrows to the one person who plays the computer', async () => {
    const game = await begin('bubble-stack', {
      opponent: 'computer',
      difficulty: 'hard',
      speed: 3,
    });
    await press('ArrowLeft');
    expect(game.snapshot().angle).to.be.above(90);
    await until(() => game.snapshot().rival.board !== game.snapshot().board);
  });
});
