import { expect } from '@open-wc/testing';
import '../../src/index.ts';
import { action, click, clickField, mount, part, press, until } from '../support/element.js';
import { replace } from '../support/replace.js';

describe('the expand button, with no Fullscreen API', () => {
  beforeEach(() => replace(document, 'fullscreenEnabled', { value: false }));

  async function mountExpanded(tag, attributes) {
    const game = await mount(tag, { width: '300', ...attributes });
    game.parentElement.style.cssText = 'transform: scale(0.8); overflow: hidden';
    await click(part(game, 'expand'));
    await until(() => part(game, 'canvas').height > 400);
    return game;
  }

  it('covers the window, and Escape leaves and pauses', async () => {
    const game = await mountExpanded('color-blocks', { mode: 'classic', board: 'RRR/BBB/YYY' });
    const { x, y, width, height } = part(game, 'frame').getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    expect([game.expanded, x, y, width, height]).to.eql([true, 0, 0, clientWidth, clientHeight]);
    await clickField(game, 0.5, 0.9);
    expect(game.score).to.equal(1);
    await click(action(game, 'menu'));
    await press('Escape');
    expect(game.expanded).to.equal(true);
    await press('Escape');
    expect([game.expanded, game.status, part(game, 'frame').offsetWidth]).to.eql([
      false,
      'paused',
      300,
    ]);
  });

  it("turns Fuzz Ball's tall board to fit a wide window", async () => {
    const game = await mountExpanded('fuzz-ball', { size: '20x30', seed: 'a' });
    await until(() => part(game, 'canvas').width > part(game, 'canvas').height);
    game.start();
    await game.updateComplete;
    await clickField(game, 2.5 / 30, 3.5 / 20);
    expect(game.recording().commands[0].slice(1)).to.eql(['build', 27 * 20 + 3]);
  });

  it('gives the page back when the page hides the game', async () => {
    const game = await mountExpanded('zuma-spiral');
    game.parentElement.hidden = true;
    await until(() => !game.expanded);
    expect(game.shadowRoot.querySelector('dialog')).to.equal(null);
  });
});
