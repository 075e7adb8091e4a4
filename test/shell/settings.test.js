import { expect, fixture } from '@open-wc/testing';
import '../../src/games/color-blocks/index.ts';
import { mount, part, until } from '../support/element.js';

function captureWarnings(run) {
  const original = console.warn;
  const logged = [];
  console.warn = (text) => logged.push(text);
  return run(logged).finally(() => (console.warn = original));
}

const frameColor = (game) => getComputedStyle(part(game, 'frame')).backgroundColor;

describe('an element and its settings', () => {
  it('returns from a property what it was given, under every name', async () => {
    const game = await mount('color-blocks', { 'board-size': '5 by 4' });
    const colors = ['red', 'blue'];
    game.colours = colors;
    game['goal-text'] = 'Hi';
    expect([game.size, game.boardSize, game.goalText, game.time]).to.eql([
      '5 by 4',
      '5 by 4',
      'Hi',
      undefined,
    ]);
    expect(game.colors).to.equal(colors);
    game.removeAttribute('board-size');
    expect([game.size, game.config.columns]).to.eql([undefined, 12]);
  });

  it('cannot be changed through its config', async () => {
    const game = await mount('color-blocks', { colors: 'red, blue' });
    game.config.colors.push('gold');
    expect(game.config.colors).to.eql(['red', 'blue']);
  });

  it('logs each warning once, and drops it when the attribute is mended', () =>
    captureWarnings(async (logged) => {
      const game = await mount('color-blocks', { mode: 'clasic', role: 'group' });
      game.setAttribute('colums', '5');
      await until(() => logged.length === 2);
      game.start();
      await game.updateComplete;
      expect(logged).to.eql(game.warnings);
      game.setAttribute('mode', 'classic');
      game.removeAttribute('colums');
      expect(game.warnings).to.eql([]);
    }));

  it('only warns when a read-only member is assigned', () =>
    captureWarnings(async (logged) => {
      const game = await mount('color-blocks');
      for (const name of ['status', 'score', 'level', 'best', 'config', 'warnings', 'snapshot'])
        game[name] = 5;
      expect([game.status, game.score, game.level, logged.length]).to.eql(['ready', 0, 1, 7]);
      expect(game.snapshot().board).to.be.a('string');
    }));

  it("reads `daily` as today's UTC date", async () => {
    const today = () => new Date().toISOString().slice(0, 10);
    const before = today();
    const game = await mount('color-blocks', { seed: 'Daily' });
    game.start();
    expect(game.events.at(-1).seed).to.be.oneOf([before, today()]);
  });

  it('paints with a custom property, and warns about one that is not there', async () => {
    const game = await mount('color-blocks', {
      style: '--Brand: oklch(0.628 0.2577 29.23)',
      colors: 'var(--Brand), var(--missing)',
      board: '11/11',
      theme: 'contrast',
      symbols: 'off',
    });
    const canvas = part(game, 'canvas');
    const [red, green] = canvas
      .getContext('2d')
      .getImageData(canvas.width / 4, canvas.height / 4, 1, 1).data;
    expect([red > 250, green < 5]).to.eql([true, true]);
    expect(game.warnings).to.have.length(1);
    expect(game.warnings[0]).to.include('var(--missing)');
  });

  it("follows the page's background when the theme is auto", async () => {
    const box = await fixture('<div><color-blocks storage="off"></color-blocks></div>');
    const game = box.firstChild;
    await game.updateComplete;
    expect(frameColor(game)).to.equal('rgb(255, 255, 255)');
    box.style.background = 'oklch(0.2 0.02 250)';
    await until(() => frameColor(game) !== 'rgb(255, 255, 255)');
  });

  it('keeps its text readable on a background of the author', async () => {
    const game = await mount('color-blocks', {
      style: '--arcade-background: navy',
      theme: 'light',
    });
    expect([frameColor(game), getComputedStyle(part(game, 'frame')).color]).to.eql([
      'rgb(0, 0, 128)',
      'rgb(255, 255, 255)',
    ]);
  });

  it('lets width and height cap the frame', async () => {
    const game = await mount('color-blocks', { width: '300' });
    expect(part(game, 'frame').offsetWidth).to.equal(300);
    Object.assign(game, { width: null, height: '350px' });
    await game.updateComplete;
    expect(part(game, 'frame').offsetHeight).to.equal(350);
  });

  it('shows children as a caption, and hides the fallback', async () => {
    const game = await fixture(
      '<color-blocks storage="off"><p>Caption</p><a slot="fallback">Play</a></color-blocks>',
    );
    const [caption, fallback] = game.children;
    expect(caption.getBoundingClientRect().top).to.be.at.least(
      part(game, 'frame').getBoundingClientRect().bottom,
    );
    expect(fallback.getClientRects()).to.have.length(0);
  });
});
