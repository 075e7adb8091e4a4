import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { frames } from '../support/gallery.js';
import { games, markup, PHONE, shown, statusOf, until, useSite } from '../support/pages.js';

const ARTICLE = '<div style="height: 3000px"></div>';
const scrollOf = (page) => page.evaluate(() => scrollY);
const hasActed = (game) => game.score > 0 || !!(game.snapshot().flying || game.snapshot().growing);

/** Real touch points, as fractions of the playfield, ending in `touchEnd` or `touchCancel`. */
async function drag(game, points, end) {
  const session = await game.page().context().newCDPSession(game.page());
  const box = await game.locator('canvas').boundingBox();
  for (const [index, [x, y]] of points.entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type: index ? 'touchMove' : 'touchStart',
      touchPoints: [{ x: box.x + x * box.width, y: box.y + y * box.height }],
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
  await frames(game.page());
}

const UPWARDS = [0.9, 0.75, 0.6, 0.45, 0.3, 0.15].map((y) => [0.3, y]);

describe('input in a long page', () => {
  const site = useSite();

  it('goes to the focused game of twenty alone, and scrolls only outside play', async () => {
    const twenty = Array.from({ length: 20 }, (_, i) =>
      markup(games[i % games.length].tag, { height: 300, speed: 0.25 }),
    );
    const page = await site.open(`<textarea></textarea>${twenty.join('')}`);
    await page.locator('textarea').pressSequentially('a p x');
    assert.deepEqual(await page.evaluate(() => window.events), []);

    for (const { tag } of games) {
      const game = await shown(page.locator(tag).nth(1));
      await page.evaluate(() => window.events.splice(0));
      await game.evaluate((element) => (element.start(), element.focus({ preventScroll: true })));
      await page.evaluate(() => {
        window.keys = [];
        addEventListener('keydown', (window.noteKey ??= (event) => window.keys.push(event)), true);
      });
      // A second `down` is the key's repeat.
      for (const key of ['ArrowDown', 'ArrowUp', 'Space']) {
        for (const phase of ['down', 'down', 'up']) await page.keyboard[phase](key);
      }
      for (const key of ['Control+ArrowLeft', 'p', 'ArrowLeft']) await page.keyboard.press(key);
      const taken = await page.evaluate(() => window.keys.map((event) => event.defaultPrevented));
      assert.deepEqual(taken, [...Array(6).fill(true), false, false, true, false], tag);
      const sources = await page.evaluate(() => window.events.map((event) => event.game));
      assert.deepEqual([...new Set(sources)], [tag]);
      assert.equal(await statusOf(page.locator(tag).first()), 'ready');
    }
  });

  for (const { tag, quickWin } of games) {
    it(`scrolls by wheel and finger across a <${tag}> that is not being played`, async () => {
      const page = await site.open(markup(tag, { height: 500 }) + ARTICLE, PHONE);
      const game = await shown(page.locator(tag));
      await page.mouse.move(180, 200);
      await page.mouse.wheel(0, 30);
      await page.waitForFunction(() => scrollY >= 30);
      await drag(game, UPWARDS, 'touchEnd');
      await page.waitForFunction(() => scrollY > 80);
      assert.equal(await statusOf(game), 'ready');
    });

    it(`in <${tag}> fires nothing on a cancelled touch, and acts on a bare tap`, async () => {
      const page = await site.open(
        markup(tag, { ...quickWin.attributes, speed: 0.25 }) + ARTICLE,
        PHONE,
      );
      const game = await shown(page.locator(tag));
      await game.evaluate((element) => element.start());
      await drag(game, [[0.3, 0.3]], 'touchCancel');
      assert.equal(await game.evaluate(hasActed), false);
      await drag(game, [[0.3, 0.3]], 'touchEnd');
      await until(game, hasActed);
      if (!(await game.locator('.aiming').count())) return;
      await drag(game, UPWARDS, 'touchEnd');
      assert.equal(await scrollOf(page), 0);
    });
  }
});
