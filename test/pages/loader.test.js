import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { readCatalogue } from '../../scripts/catalogue.js';
import { inRoot, tags } from '../../scripts/project.js';
import { gzippedSize } from '../bench/measure.js';
import {
  documentOf,
  games,
  LOADER,
  markup,
  serve,
  statusOf,
  until,
  useSite,
  win,
} from '../support/pages.js';

const site = useSite();

const FALLBACK = '<a slot="fallback" href="#">Play it</a>';
const FAR = '<div style="height:4000px"></div>';
const SHELL = '**/shell.js';
const [release] = readdirSync(inRoot('dist/parts'));
const blocks = games.find(({ tag }) => tag === 'color-blocks');
const quickBlocks = markup(blocks.tag, blocks.quickWin.attributes, FALLBACK);

/** `page.parts` lists what the loader has asked for. `prepare` runs before the page loads. */
async function open(body, { head = LOADER, headers, prepare, query = '', ...options } = {}) {
  const page = Object.assign(await site.newPage(options), { parts: [] });
  page.on('request', (request) => {
    const [, name] = /\/parts\/\w+\/([\w-]+)\.js$/.exec(request.url()) ?? [];
    if (name) page.parts.push(name);
  });
  await page.addInitScript(() => {
    window.warned = [];
    console.warn = (text) => window.warned.push(text);
  });
  await prepare?.(page);
  const address = site.add('/loader-page.html', documentOf(body, head), headers);
  await page.goto(address + query, { waitUntil: 'domcontentloaded' });
  return page;
}

/** Opens a page whose shell does not come until `page.letShellIn()`, and notes what came before. */
async function openAtPicture(body, options) {
  const prepare = async (page) => {
    const gate = new Promise((resolve) => (page.letShellIn = resolve));
    await page.route(SHELL, (route) => gate.then(() => route.continue()));
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      const asked = [];
      new MutationObserver((records) =>
        asked.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map(({ src }) => src))),
      ).observe(document, { childList: true, subtree: true });
      HTMLCanvasElement.prototype.getContext = function (...given) {
        if (this.isConnected) window.beforePicture ??= asked.filter((src) => /\.js$/.test(src));
        return getContext.apply(this, given);
      };
    });
  };
  const page = await open(body, { ...options, prepare });
  await page.waitForFunction(() => window.beforePicture);
  return page;
}

const whenPlayable = (game) => until(game, (element) => element.hasUpdated && element.status);
const frames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
const pixelsOf = (game) =>
  game.evaluate((element) => element.shadowRoot.querySelector('canvas').toDataURL());
const heightOf = (game) => game.evaluate((element) => Math.round(element.offsetHeight));

describe('loader.js', () => {
  for (const { tag, quickWin } of games) {
    it(`paints <${tag}> within 50 kB, and opens it as it was painted`, async () => {
      const page = await openAtPicture(markup(tag, {}, FALLBACK), { reducedMotion: 'reduce' });
      const game = page.locator(tag);
      const files = await page.evaluate(() => window.beforePicture);
      const sizes = files.map((src) => gzippedSize(src.split('/dist/')[1]));
      assert.ok(files.length >= 3 && files[0].endsWith('/loader.js'));
      assert.ok(sizes.reduce((sum, size) => sum + size) <= 50, `it took ${sizes.join(' + ')} kB`);
      assert.equal(await game.locator('a').isVisible(), false);

      await frames(page);
      const [picture, box] = [await pixelsOf(game), await game.locator('canvas').boundingBox()];
      assert.ok(picture.length > 20_000, 'the picture is blank');
      page.letShellIn();
      await whenPlayable(game);
      await frames(page);
      assert.equal(await game.locator('canvas').count(), 1);
      assert.deepEqual(await game.locator('canvas').boundingBox(), box);
      assert.ok((await pixelsOf(game)) === picture, 'the picture changed');
    });

    it(`plays <${tag}> to its end`, async () => {
      const game = (await open(markup(tag, quickWin.attributes))).locator(tag);
      await whenPlayable(game);
      await win(game, quickWin);
    });
  }

  it('paints a first picture whichever setting is given', async () => {
    const values = {
      board: 'RRG/GGR',
      chain: 'RRGG',
      ammo: 'RG',
      pairs: 'dog = Hund; cat = Katze; owl = /blank.svg',
      pieces: '🍎 /blank.svg 🍐',
      art: 'launcher: /blank.svg, hazard: /blank.svg',
      background: '/blank.svg',
    };
    const catalogue = await readCatalogue();
    const each = (game, i) =>
      game.settings
        .filter(({ common }) => !common || i === 0)
        .map(({ attribute }) => markup(game.tag, { [attribute]: values[attribute] ?? '3' }));
    const all = catalogue.flatMap(each).filter((tag) => !/ (width|height)=/.test(tag));
    const isDeferred = (tag) => Object.keys(values).some((name) => tag.includes(` ${name}=`));
    const isDate = (tag) => / (since|time-zone)=/.test(tag);
    // On one page, the part that one game calls for would also be there for the others.
    const plain = all.filter((tag) => !isDeferred(tag) && !isDate(tag));
    const pages = [plain, ...all.filter((tag) => !plain.includes(tag)).map((tag) => [tag])];
    for (const together of pages) {
      const page = await openAtPicture(
        together.map((tag) => `<div style="position:fixed;width:90px">${tag}</div>`).join(''),
      );
      await page.waitForFunction(
        (selector) =>
          [...document.querySelectorAll(selector)].every(
            (game) => game.shadowRoot.querySelector('canvas')?.width,
          ),
        tags.join(),
      );
      assert.deepEqual(page.errors, [], together[0]);
      await page.close();
    }
  });

  it('gives its picture up to a script that has the game inside', async () => {
    const page = await openAtPicture(quickBlocks);
    await page.addScriptTag({ url: '/dist/color-blocks.js' });
    const game = page.locator(blocks.tag);
    await whenPlayable(game);
    assert.equal(await game.locator('canvas').count(), 1);
    await win(game, blocks.quickWin);
  });

  it('fetches nothing until a game is near, and the shell once for all', async () => {
    const page = await open(`${FAR}${markup('fuzz-ball')}${FAR}${markup('zuma-spiral')}`);
    await frames(page);
    assert.deepEqual(page.parts, []);
    for (const tag of ['fuzz-ball', 'zuma-spiral']) {
      assert.ok(!page.parts.includes(tag));
      await page.locator(tag).scrollIntoViewIfNeeded();
      await whenPlayable(page.locator(tag));
    }
    const expected =
      'dates fuzz-ball fuzz-ball-scene images notation picture shell zuma-spiral zuma-spiral-scene';
    assert.deepEqual(page.parts.sort(), expected.split(' '));
  });

  it('holds the place of a tag, and of one added later', async () => {
    const given = [
      {},
      { width: 300 },
      { height: '50%' },
      { size: 'auto' },
      { size: '9x12' },
      { columns: 14 },
    ];
    const tagsOf = (attributes) => tags.map((tag) => markup(tag, attributes, `${FALLBACK}Caption`));
    for (const viewport of [
      { width: 360, height: 740 },
      { width: 1100, height: 800 },
    ]) {
      const page = await open(FAR, { viewport });
      await page.evaluate(
        (html) => document.body.insertAdjacentHTML('beforeend', html),
        [
          ...given.flatMap(tagsOf),
          ...tags.map((tag) => `<div style="display:flex">${markup(tag)}</div>`),
        ].join(''),
      );
      const all = await page.locator(tags.join()).all();
      const held = await Promise.all(all.map(heightOf));
      assert.ok(held.every((height) => height > 200));
      await page.addScriptTag({ url: '/dist/arcade-elements.js' });
      for (const game of all) await whenPlayable(game);
      const heights = await Promise.all(all.map(heightOf));
      heights.forEach((height, i) =>
        assert.ok(Math.abs(height - held[i]) <= 1, `${held} became ${heights}`),
      );
      assert.deepEqual(page.parts, []);
    }
  });

  it('leaves the place to a snippet’s fallback, unless a policy refuses its style', async () => {
    const measured = FALLBACK.replace(
      '>',
      ' style="display:grid;height:0;padding:calc(min(50%,70px)) 0">',
    );
    const body = `${markup('fuzz-ball', {}, measured)}${markup('fuzz-ball', {}, FALLBACK)}`;
    const prepare = (page) => page.route('**/parts/**', () => {});
    const heightsUnder = async (policy) => {
      const page = await open(body, { prepare, headers: { 'content-security-policy': policy } });
      page.expectedErrors = /inline style/;
      return Promise.all((await page.locator('fuzz-ball').all()).map(heightOf));
    };
    const [own, usual] = await heightsUnder("default-src 'self' 'unsafe-inline'");
    assert.ok(own === 140 && usual > 200, `${own} and ${usual}`);
    assert.deepEqual(await heightsUnder("default-src 'self'"), [usual, usual]);
  });

  it('fetches a feature or a language only for a game that uses it', async () => {
    const page = await open(quickBlocks);
    const game = page.locator(blocks.tag);
    await whenPlayable(game);
    await win(game, blocks.quickWin);
    const fetchedBy = async (act, condition) => {
      page.parts.length = 0;
      await act();
      await until(game, condition);
      return page.parts.sort();
    };
    const set = (properties) => () =>
      game.evaluate((element, given) => Object.assign(element, given).restart(), properties);

    assert.deepEqual(page.parts.sort(), [
      'color-blocks',
      'color-blocks-scene',
      'dates',
      'images',
      'notation',
      'picture',
      'shell',
    ]);
    const watch = () => game.getByRole('button', { name: 'Watch the replay' }).click();
    assert.deepEqual(await fetchedBy(watch, (it) => !!it.shadowRoot.querySelector('.taken')), [
      'watching',
    ]);
    const pairs = set({ board: null, pairs: 'dog = Hund; cat = Katze' });
    assert.deepEqual(await fetchedBy(pairs, (it) => it.status === 'playing'), ['cards', 'pairs']);
    assert.equal(await game.evaluate((it) => it.snapshot() && it.config.pairs[1][1]), 'Katze');
    const daily = set({ seed: 'daily', goal: 5, lang: 'de' });
    const isGerman = (it) => it.shadowRoot.querySelector('.frame').lang === 'de';
    assert.deepEqual(await fetchedBy(daily, isGerman), ['daily', 'de', 'prize']);
  });

  it('fetches what server needs, with no warning', async () => {
    const page = await open(markup('fuzz-ball', { server: site.origin }));
    await whenPlayable(page.locator('fuzz-ball'));
    assert.ok(page.parts.includes('online'));
    assert.deepEqual(await page.locator('fuzz-ball').evaluate((game) => game.warnings), []);
  });

  it('starts a hidden game that the page calls on, with the properties that it was given', async () => {
    const page = await open(`<dialog>${markup('fuzz-ball')}</dialog>`);
    const game = page.locator('fuzz-ball');
    await game.evaluate((element) => {
      element.seed = 'early';
      element.parentElement.showModal();
      element.start();
      element.focus();
    });
    await until(game, (element) => element.status === 'playing' && element.matches(':focus'));
    assert.equal(await page.evaluate(() => window.events.find(({ seed }) => seed).seed), 'early');
  });

  for (const [what, children] of Object.entries({ 'its name': '', 'its fallback': FALLBACK })) {
    it(`lets Tab reach a far game by ${what}, and hands the focus on`, async () => {
      const link = '<a href="#">A link</a>';
      const page = await open(link + FAR + markup('fuzz-ball', {}, children) + FAR + link);
      const game = page.locator('fuzz-ball');
      assert.match(await game.ariaSnapshot(), children ? /Play it/ : /Fuzz Ball/);
      await page.keyboard.press('Tab');
      assert.deepEqual(page.parts, []);
      await page.keyboard.press('Tab');
      await until(game, ({ shadowRoot }) => shadowRoot.activeElement?.localName === 'canvas');
      await page.keyboard.press('Space');
      assert.equal(await statusOf(game), 'playing');
    });
  }

  for (const part of ['shell', 'prize']) {
    it(`leaves the focus with a visitor who has moved on while the ${part} was coming`, async () => {
      let letIn;
      const gate = new Promise((resolve) => (letIn = resolve));
      const prepare = (page) =>
        page.route(`**/${part}.js`, (route) => gate.then(() => route.continue()));
      const page = await open(`<input>${markup('fuzz-ball', { goal: 5 })}`, { prepare });
      const game = page.locator('fuzz-ball');
      await until(game, (it, wanted) => it.matches(':defined') === wanted, part === 'prize');
      await game.evaluate((element) => (element.start(), element.focus()));
      await page.locator('input').click();
      letIn();
      await until(game, ({ status }) => status === 'paused');
      assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
    });
  }

  it('pauses a game that was started, and then removed before it came', async () => {
    const page = await openAtPicture(markup('fuzz-ball'));
    const game = await page.locator('fuzz-ball').elementHandle();
    await game.evaluate((element) => (element.start(), element.remove()));
    page.letShellIn();
    await page.waitForFunction((element) => element.status === 'paused', game);
  });

  it('shows that a first picture is still loading', async () => {
    const page = await openAtPicture(markup('fuzz-ball', { label: 'Our game', goal: 5 }));
    const sign = page.getByRole('progressbar', { name: 'Our game' });
    await sign.waitFor();
    const prize = new Promise((resolve) => page.route('**/prize.js', resolve));
    page.letShellIn();
    const held = await prize;
    assert.ok(await sign.isVisible());
    await held.continue();
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
  });

  it('lets Tab stop at a first picture', async () => {
    const page = await openAtPicture(`${markup('fuzz-ball')}<a href="#">A link</a>`);
    await page.keyboard.press('Tab');
    page.letShellIn();
    const game = page.locator('fuzz-ball');
    await until(game, ({ shadowRoot }) => shadowRoot.activeElement?.matches('[part=canvas]'));
  });

  it('tries again for a far game that a link names', async () => {
    const prepare = (page) => page.route('**/picture.js', (route) => route.abort());
    const page = await open(FAR + quickBlocks, { prepare, query: '?arcade-challenge=x' });
    page.expectedErrors = /Failed to load/;
    await page.waitForFunction(() => window.warned.length);
    await page.unrouteAll();
    await page.mouse.click(2, 2);
    await whenPlayable(page.locator(blocks.tag));
  });

  it('looks ahead in a page that scrolls inside a box', async () => {
    const above = '<div style="height:500px"></div>';
    const page = await open(
      `<main style="height:400px;overflow:auto">${above}${quickBlocks}</main>`,
    );
    await whenPlayable(page.locator(blocks.tag));
    assert.equal(await page.locator('main').evaluate(({ scrollTop }) => scrollTop), 0);
  });

  it('brings a challenge to a game far down the page', async () => {
    const body = `${markup('fuzz-ball')}${FAR}${quickBlocks}`;
    const sender = await open(body);
    const game = sender.locator(blocks.tag);
    await game.scrollIntoViewIfNeeded();
    await whenPlayable(game);
    await win(game, blocks.quickWin);
    await game.locator('[part~=share]').click();
    const { url } = await sender.evaluate(() => window.events.find(({ url }) => url));
    const page = await open(body, { query: new URL(url).search });
    await page.getByText('Can you beat it?').first().waitFor();
    assert.ok(await page.evaluate(() => scrollY > 3000));
  });

  const hosts = {
    'from another origin with no CORS headers': async (t) => {
      const other = await serve(inRoot('dist'));
      t.after(other.close);
      return open(quickBlocks, { head: `<script src="${other.origin}/loader.js"></script>` });
    },
    'under a strict policy with Trusted Types': () => {
      const policy =
        "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html arcade-elements";
      return open(quickBlocks, { headers: { 'content-security-policy': policy } });
    },
    'under a policy of nonces': () =>
      open(quickBlocks, {
        head: LOADER.replace('defer', 'nonce="abc"'),
        headers: { 'content-security-policy': "default-src 'self'; script-src 'nonce-abc'" },
      }),
    'as a module, after one with a like name': () => {
      const other = `<script type="module" src="${site.add('/uploader.js', '')}"></script>`;
      return open(quickBlocks, { head: other + LOADER.replace('defer', 'type="module"') });
    },
    'twice, beside a script of another game': () =>
      open(markup('fuzz-ball') + quickBlocks, {
        head: `<script defer src="/dist/fuzz-ball.js"></script>${LOADER}${LOADER}`,
      }),
    'in a sandboxed iframe': async () => {
      const inner = site.add('/loader-inner.html', documentOf(quickBlocks, LOADER));
      const frame = `<iframe sandbox="allow-scripts" src="${inner}" width="600" height="560"></iframe>`;
      const page = await open(frame, { head: '' });
      return Object.assign(page, { within: page.frameLocator('iframe') });
    },
  };
  for (const [where, openHost] of Object.entries(hosts)) {
    it(`works ${where}`, async (t) => {
      const page = await openHost(t);
      const game = (page.within ?? page).locator(blocks.tag);
      await game.scrollIntoViewIfNeeded();
      await whenPlayable(game);
      await win(game, blocks.quickWin);
      assert.deepEqual(page.parts, [...new Set(page.parts)]);
      assert.ok(!page.parts.includes('fuzz-ball-scene'));
    });
  }

  const goalBlocks = markup(blocks.tag, { ...blocks.quickWin.attributes, goal: 1 }, FALLBACK);
  for (const part of ['picture', 'shell', 'prize']) {
    it(`shows the fallback if the ${part} fails to come, and tries again`, async () => {
      const prepare = (page) => page.route(`**/${part}.js`, (route) => route.abort());
      const page = await open(goalBlocks, { prepare });
      page.expectedErrors = /Failed to load/;
      const game = page.locator(blocks.tag);
      await until(game, () => window.warned.some((text) => /could not be fetched/.test(text)));
      assert.ok(await game.locator('a').isVisible());
      assert.equal(await game.locator('canvas').count(), 0);
      const held = await heightOf(game);
      assert.ok(held > 200);
      await game.locator('a').click({ delay: 100 });
      assert.match(page.url(), /#$/);

      await page.unrouteAll();
      while (!(await game.evaluate((element) => element.hasUpdated))) await page.mouse.click(2, 2);
      await win(game, blocks.quickWin);
    });
  }

  it('plays on if a language fails to come, and tries again', async () => {
    const prepare = (page) => page.route('**/de.js', (route) => route.abort());
    const page = await open(markup('fuzz-ball', { lang: 'de' }), { prepare });
    page.expectedErrors = /Failed to load/;
    const game = page.locator('fuzz-ball');
    await whenPlayable(game);
    await page.unrouteAll();
    await game.getByRole('button', { name: 'Play', exact: true }).click();
    await game.locator('.frame[lang=de]').waitFor();
    assert.equal(await statusOf(game), 'playing');
  });

  it('opens in English if a language stalls, and changes when it comes', async () => {
    const held = [];
    const prepare = (page) => page.route('**/de.js', (route) => held.push(route));
    const game = (await open(markup('fuzz-ball', { lang: 'de' }), { prepare })).locator(
      'fuzz-ball',
    );
    await game.getByRole('button', { name: 'Play', exact: true }).waitFor();
    await held[0].continue();
    await game.locator('.frame[lang=de]').waitFor();
  });

  it('goes on rendering, and pauses at once, while a language is on its way', async () => {
    const prepare = (page) => page.route('**/de.js', () => {});
    const game = (await open(quickBlocks, { prepare })).locator(blocks.tag);
    await whenPlayable(game);
    const status = await game.evaluate((element) => {
      element.lang = 'de';
      element.start();
      element.pause();
      return element.status;
    });
    assert.equal(status, 'paused');
    await win(game, blocks.quickWin);
    await game.locator('[part~=result]').waitFor();
  });

  it('has one frame in a tag that was out of the page when its game came', async () => {
    const page = await openAtPicture(quickBlocks);
    const taken = await page.evaluateHandle(
      (tag) => document.body.removeChild(document.querySelector(tag)),
      blocks.tag,
    );
    page.letShellIn();
    await page.evaluate((tag) => customElements.whenDefined(tag).then(() => {}), blocks.tag);
    await taken.evaluate((element) => void document.body.append(element));
    await whenPlayable(page.locator(blocks.tag));
    assert.equal(await page.locator('canvas').count(), 1);
    assert.deepEqual(await page.evaluate(() => window.warned), []);
  });

  it('makes way for the present release when it has outlived its own parts', async () => {
    const cached = readFileSync(inRoot('dist/loader.js'), 'utf8').replace(release, 'earlier');
    const asked = [];
    const prepare = (page) => {
      page.on('response', (response) => asked.push(`${response.status()} ${response.url()}`));
      return page.route('**/loader.js', (route) => route.fulfill({ body: cached }));
    };
    const page = await open(quickBlocks, { prepare });
    page.expectedErrors = /Failed to load/;
    const game = page.locator(blocks.tag);
    await whenPlayable(game);
    await win(game, blocks.quickWin);
    assert.ok(asked.some((line) => /^404 .*parts\/earlier/.test(line)));
  });
});
