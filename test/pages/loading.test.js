import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { inRoot } from '../../scripts/project.js';
import {
  each,
  expectEach,
  gallery,
  painted,
  untilEach,
  WIDE,
  winEach,
} from '../support/gallery.js';
import { games, OWN_SCRIPT, SCRIPT, usesLoader, useSite } from '../support/pages.js';

const ALL = '/dist/arcade-elements.js';
const script = (src, more = '') => `<script ${more} src="${src}"></script>`;
const singles = games.map(({ tag }) => `/dist/${tag}.js`);
const playing = (game) => (game.start(), game.status);

describe('a page that loads the script', () => {
  const site = useSite();

  const joined = [
    'var before = 1',
    ...[...singles, ALL].map((file) => readFileSync(inRoot(file), 'utf8')),
    '(function () {})()',
  ];
  const ways = {
    'blocking in the head': () => script(ALL),
    deferred: () => SCRIPT,
    'as a module': () => script(ALL, 'type="module"'),
    twice: () => script(ALL) + script(`${ALL}?again`),
    'concatenated by an optimiser': () => script(site.add('/joined.js', joined.join('\n'))),
  };
  for (const [way, head] of Object.entries(ways)) {
    const options = way === 'deferred' ? {} : OWN_SCRIPT;
    it(`${way} has working games, and no new globals`, options, async () => {
      const note = '<script>var before; var known = Object.getOwnPropertyNames(window)</script>';
      const check =
        '<script>addEventListener("load", () => { known = Object.getOwnPropertyNames(window).filter((name) => !known.includes(name)) })</script>';
      const page = await site.open(gallery(), { head: note + head() + check, ...WIDE });
      await painted(page);
      await expectEach(page, playing, 'playing');
      assert.deepEqual(await page.evaluate(() => window.known), []);
    });
  }

  for (const order of ['before', 'after']) {
    it(`with a language file ${order} a mix of scripts has every game translated`, async () => {
      const files = [singles[0], singles[1], ALL];
      files[order === 'before' ? 'unshift' : 'push']('/dist/locales/de.js');
      const head = files.map((file) => script(file, 'defer')).join('');
      const page = await site.open(`<div lang="de-AT">${gallery()}</div>`, { head, ...WIDE });
      await untilEach(
        page,
        (game) => game.shadowRoot.querySelector('[data-action="menu"]').ariaLabel === 'Optionen',
      );
    });
  }

  it('late honours properties set before it, createElement and cloneNode', OWN_SCRIPT, async () => {
    const page = await site.open(gallery(), { head: '', ...WIDE });
    await each(
      page,
      (game) => void Object.assign(game, { colors: ['red', 'blue'], symbols: false, score: 5 }),
    );
    await page.addScriptTag({ url: ALL });
    await painted(page);
    await expectEach(page, ({ config, score }) => [config.colors, config.symbols, score], [
      ['red', 'blue'],
      false,
      0,
    ]);
    await expectEach(
      page,
      async (game) => {
        game.setAttribute('time', '45');
        const made = Object.assign(document.createElement(game.localName), { time: 45 });
        const copies = [made, game.cloneNode(true)];
        game.after(...copies);
        await Promise.all(copies.map((copy) => copy.updateComplete));
        const results = copies.map((copy) => [
          copy.snapshot().timeLeft,
          copy.shadowRoot.querySelectorAll('canvas').length,
        ]);
        for (const copy of copies) copy.remove();
        return results;
      },
      [
        [45, 1],
        [45, 1],
      ],
    );
  });

  for (const policy of [
    "default-src 'self'",
    "default-src 'self'; require-trusted-types-for 'script'",
  ]) {
    it(`under ${policy} sees no violation, no request and no cookie`, async () => {
      const headers = { 'content-security-policy': policy };
      const body = gallery({
        winnable: true,
        sound: 'on',
        goal: 1,
        'goal-url': '/prize',
        colors: 'red, var(--none, teal)',
      });
      const page = await site.open(body, { headers, ...WIDE });
      const requests = [];
      const own = usesLoader ? /\/blank\.svg$|\/dist\/parts\// : /\/blank\.svg$/;
      page.on('request', (request) => own.test(request.url()) || requests.push(request.url()));
      await page.locator('[data-action="menu"]').first().click();
      await page.locator('.menu').waitFor();
      await page.keyboard.press('Escape');
      await winEach(page);
      assert.deepEqual([requests, await page.context().cookies()], [[], []]);
    });
  }

  it('in a sandboxed frame plays to the end, with no full screen button', async () => {
    const inner = site.add(
      '/inner.html',
      `<!doctype html>${SCRIPT}${gallery({ winnable: true, sound: 'on' })}`,
    );
    const { width, height } = WIDE.viewport;
    const page = await site.open(
      `<iframe sandbox="allow-scripts" width="${width}" height="${height}" src="${inner}"></iframe>`,
      { head: '', ...WIDE },
    );
    const frame = page.frames()[1];
    await winEach(frame);
    await expectEach(
      frame,
      async (game) => {
        game.shadowRoot.querySelector('.end [data-action="more"]').click();
        await game.updateComplete;
        const has = (selector) => !!game.shadowRoot.querySelector(selector);
        return [game.best === game.score, has('.menu'), has('[part~="expand"]')];
      },
      [true, true, false],
    );
  });

  it('with storage corrupt and full plays to the end', async () => {
    const head = `<script>
      for (const name of ['theme', 'sound', 'name', 'symbols']) localStorage['arcade-elements:choice:all:' + name] = '{"';
      for (let size = 1 << 22, i = 0; size; ) try { localStorage[i++] = 'x'.repeat(size); } catch { size >>= 1; }
    </script>${SCRIPT}`;
    const page = await site.open(gallery({ winnable: true }), { head, ...WIDE });
    await winEach(page);
    await expectEach(page, (game) => game.best === game.score, true);
  });

  it("with another site's images as pieces requests only those, and plays", async () => {
    const address = site.add(
      '/piece.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>',
    );
    const foreign = address.replace('127.0.0.1', 'localhost');
    const page = await site.open(gallery({ winnable: true, pieces: `${foreign} B` }), WIDE);
    await winEach(page);
    await expectEach(page, (game) => game.warnings, []);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.deepEqual(
      [...new Set(fetched)].filter((name) => !name.startsWith(site.origin)),
      [foreign],
    );
  });
});
