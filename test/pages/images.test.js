import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inRoot } from '../../scripts/project.js';
import { markup, serve, shown, statusOf, until, useSite } from '../support/pages.js';

const site = useSite();
const ART = '/demo/gallery/cove';

const lookWith = (folder) => ({
  background: `${folder}/beach.svg`,
  art: `logo: ${folder}/logo.svg, launcher: ${folder}/crab.svg`,
  pieces: `${folder}/tart.svg, ${folder}/doughnut.svg`,
  'piece-style': 'bare',
});

describe('an author’s images', () => {
  it('that are slow hold nothing up, and take their place in mid-game', async () => {
    const page = await site.open('');
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(`**${ART}/*`, (route) => released.then(() => route.continue()));
    const tag = markup('smoot-shooter', lookWith(ART));
    await page.evaluate((html) => (document.body.innerHTML = html), tag);
    const game = await shown(page.locator('smoot-shooter'));
    await game.locator('[part~=play]').click();
    const showsSand = (canvas) =>
      canvas.getContext('2d').getImageData(canvas.width / 3, canvas.height * 0.75, 1, 1).data[0] >
      230;
    assert.equal(await game.locator('canvas').evaluate(showsSand), false);
    release();
    await until(game.locator('canvas'), showsSand);
    assert.equal(await statusOf(game), 'playing');
  });

  it('from another site, which cannot be read, show without a warning', async (test) => {
    const other = await serve(inRoot());
    test.after(() => other.close());
    const page = await site.open(markup('smoot-shooter', lookWith(other.origin + ART)));
    const game = await shown(page.locator('smoot-shooter'));
    await game.locator('[part=logo] img').waitFor();
    await until(game.locator('canvas'), (canvas) => {
      try {
        return !canvas.toDataURL();
      } catch ({ name }) {
        return name === 'SecurityError';
      }
    });
    assert.deepEqual(await game.evaluate(({ warnings }) => warnings), []);
  });
});

describe('an author’s font', () => {
  it('reaches the playfield when it arrives late', async () => {
    const page = await site.open(markup('color-blocks', { font: 'Brand', pieces: 'A B C' }));
    const canvas = (await shown(page.locator('color-blocks'))).locator('canvas');
    const before = await canvas.evaluate((element) => element.toDataURL());
    await page.addStyleTag({
      content: '@font-face { font-family: Brand; src: local("DejaVu Serif"), local("Georgia") }',
    });
    await until(canvas, (element, old) => element.toDataURL() !== old, before);
  });
});
