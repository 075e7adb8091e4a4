import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  each,
  expectEach,
  frames,
  gallery,
  painted,
  untilEach,
  WIDE,
  winEach,
} from '../support/gallery.js';
import { clickField, games, markup, PHONE, SCRIPT, shown } from '../support/pages.js';
import { until, useSite, win } from '../support/pages.js';

const REPORT =
  '<script>addEventListener("error", ({ message }) => console.error(message))</script>';

describe('a page that lays a game out', () => {
  const site = useSite();

  const hidings = {
    'display: none': ['<div class="box" style="display: none">', '</div>'],
    'closed details': ['<details class="box">', '</details>'],
    'a box of no width': ['<div class="box" style="width: 0; overflow: hidden">', '</div>'],
  };
  for (const [name, [before, after]] of Object.entries(hidings)) {
    it(`in ${name} has it drawn when shown`, async () => {
      const page = await site.open(gallery({ wrap: (html) => before + html + after }), WIDE);
      await frames(page);
      await page.locator('.box').evaluateAll((boxes) => {
        for (const box of boxes) Object.assign(box, { open: true, style: '' });
      });
      await painted(page);
    });
  }

  it('is not laid out again for a shake, a sentence or a score', async () => {
    const page = await site.open(markup('smoot-shooter', { seed: 'tea' }));
    const game = await shown(page.locator('smoot-shooter'));
    await game.evaluate((it) => it.start());
    await frames(page);
    await site.browser.startTracing(page, { categories: ['devtools.timeline'] });
    await until(game, (it) => {
      it.send('fire');
      return it.shadowRoot.querySelector('canvas').getAnimations().length > 0;
    });
    await until(game.locator('canvas'), (canvas) => !canvas.getAnimations().length);
    await frames(page);
    const { traceEvents } = JSON.parse(await site.browser.stopTracing());
    const layouts = traceEvents.filter(({ name }) => name === 'Layout');
    assert.deepEqual([...new Set(layouts.map(({ args }) => args.beginData.partialLayout))], [true]);
  });

  it('in flex, grid, a table or a paragraph never overflows 320 px', async () => {
    const boxes = [
      (html) => `<div style="display: flex">${html}</div>`,
      (html) =>
        `<div style="display: flex; flex-direction: column; align-items: center">${html}</div>`,
      (html) => `<div style="display: grid; grid-template-columns: 1fr">${html}</div>`,
      (html) => `<table><tr><td>${html}</table>`,
      (html) => `<p>Before ${html} after</p>`,
      (html) => `<div style="float: left">${html}</div><br clear="all">`,
    ];
    const body = boxes
      .flatMap((box) => games.map(({ tag }) => box(markup(tag, { time: 99, goal: 1000 }))))
      .join('');
    const page = await site.open(body, { viewport: { width: 320, height: 640 } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await expectEach(
      page,
      ({ shadowRoot }) => {
        const bars = [...shadowRoot.querySelectorAll('.bar')];
        return [
          bars[0].offsetWidth >= 280,
          bars.every((bar) => bar.scrollWidth <= bar.offsetWidth),
        ];
      },
      [true, true],
    );
  });

  it('at a width that animates keeps it sharp, and paused', async () => {
    const page = await site.open(gallery({ wrap: (html) => `<div class="box">${html}</div>` }), {
      head: REPORT + SCRIPT,
      ...WIDE,
    });
    await painted(page);
    await each(page, (game) => (game.start(), game.pause()));
    await page
      .locator('.box')
      .evaluateAll((boxes) =>
        Promise.all(
          boxes.map((box) =>
            box
              .animate({ width: ['310px', '0px', '243.5px'] }, { duration: 300, fill: 'forwards' })
              .finished.then(() => {}),
          ),
        ),
      );
    await painted(page);
    await expectEach(page, (game) => game.status, 'paused');
  });

  for (const style of ['transform: scale(0.6); transform-origin: 30% 0', 'zoom: 1.4']) {
    it(`far down, under ${style.split(';')[0]}, has the pointer hit what it points at`, async () => {
      const puzzle = markup('color-blocks', {
        id: 'puzzle',
        mode: 'classic',
        board: '12121212/21212121/12121233',
      });
      const page = await site.open(
        `<div style="height: 90000px"></div><div style="${style}">${gallery({ winnable: true })}<div style="width: 400px">${puzzle}</div></div>`,
        WIDE,
      );
      await winEach(page);
      const game = await shown(page.locator('#puzzle'));
      await clickField(game, [6.1 / 8, 2.1 / 3]);
      assert.doesNotMatch(await game.evaluate((element) => element.snapshot().board), /3/);
    });
  }

  it('on a screen whose density changes has it sharp again, while paused', async () => {
    const page = await site.open(gallery(), WIDE);
    await painted(page);
    await each(page, (game) => (game.start(), game.pause()));
    const session = await page.context().newCDPSession(page);
    const { width, height } = WIDE.viewport;
    // Emulation re-evaluates media queries only when the size changes too. The games' sizes do not.
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: width + 1,
      height,
      deviceScaleFactor: 2,
      mobile: false,
    });
    await untilEach(page, () => devicePixelRatio === 2);
    await painted(page);
  });

  it('right to left turns the text, and not the board or the arrows', async () => {
    const results = [];
    for (const dir of ['ltr', 'rtl']) {
      const page = await site.open(`<div dir="${dir}">${gallery({ seed: 'a' })}</div>`, WIDE);
      await painted(page);
      await expectEach(
        page,
        ({ shadowRoot }) => {
          const leftOf = (selector) =>
            shadowRoot.querySelector(selector).getBoundingClientRect().left;
          return leftOf('.score') > leftOf('.top .buttons');
        },
        dir === 'rtl',
      );
      results.push(await each(page, (game) => game.shadowRoot.querySelector('canvas').toDataURL()));
      const shooter = page.locator('bubble-stack');
      await shooter.evaluate((game) => (game.start(), game.focus()));
      await page.keyboard.press('ArrowRight', { delay: 30 });
      assert.ok((await shooter.evaluate((game) => game.snapshot().angle)) < 90);
    }
    assert.deepEqual(
      results[0].map((picture, i) => picture === results[1][i]),
      games.map(() => true),
    );
  });

  it('under aggressive CSS has it look the same', async () => {
    const hostile = `* { font: italic 900 40px/3 serif !important; letter-spacing: 5px !important; word-spacing: 9px !important;
      text-transform: uppercase !important; text-align: right !important; text-indent: 9px !important; color: #700 !important;
      text-shadow: 2px 2px red !important; white-space: pre !important; cursor: wait !important; box-sizing: border-box !important; }
      button, canvas, svg, p, div { border: 5px solid red !important; }`;
    const pictures = [];
    for (const css of ['', hostile]) {
      const tags = games.map(({ tag }, i) =>
        markup(tag, {
          seed: 'a',
          theme: 'light',
          height: 320,
          style: `position: absolute; width: 300px; left: ${(i % 3) * 320 + 10}px; top: ${Math.floor(i / 3) * 340 + 10}px`,
        }),
      );
      const page = await site.open(tags.join(''), {
        head: `<style>${css}</style>${SCRIPT}`,
        ...WIDE,
      });
      await painted(page);
      pictures.push(await page.screenshot());
    }
    assert.ok(pictures[0].equals(pictures[1]));
  });

  for (const { tag, quickWin } of games) {
    it(`with <${tag} /> unclosed still shows the article, and its inputs get their keys`, async () => {
      const opening = markup(tag, quickWin.attributes).replace(`></${tag}>`, ' />');
      const page = await site.open(
        `${opening}<p id="rest">The rest</p><input id="comment">`,
        PHONE,
      );
      await shown(page.locator(tag));
      await page.locator(tag).evaluate((game) => game.start());
      await page.locator('#comment').pressSequentially('p m x');
      assert.deepEqual(
        [await page.isVisible('#rest'), await page.inputValue('#comment')],
        [true, 'p m x'],
      );
      await win(page.locator(tag), quickWin, { touch: true });
    });
  }
});
