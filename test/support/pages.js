// For the tests that drive the built files in whole pages, from Node.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { launchChromium } from '../../scripts/chromium.js';
import { inRoot, tags } from '../../scripts/project.js';
import { eventTypes } from '../../src/platforms/embed/event-types.ts';

const TYPES = {
  '.js': 'text/javascript',
  '.html': 'text/html',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export const LOADER = '<script defer src="/dist/loader.js"></script>';
export const SELF_CONTAINED = '<script defer src="/dist/arcade-elements.js"></script>';
/** `SCRIPT=loader` before a test command gives the loader to every page that names no script. */
export const usesLoader = process.env.SCRIPT === 'loader';
export const SCRIPT = usesLoader ? LOADER : SELF_CONTAINED;
/** The options of a test that names its script, and so would be the very same under `SCRIPT=loader`. */
export const OWN_SCRIPT = { skip: usesLoader };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const games = await Promise.all(
  tags.map(async (tag) => ({ tag, quickWin: await import(`../games/${tag}/quick-win.js`) })),
);

export function markup(tag, attributes = {}, children = '') {
  const escape = (value) => String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`);
  return `<${tag}${written.join('')}>${children}</${tag}>`;
}

export function documentOf(body, head = SCRIPT) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="/blank.svg">${head}<body>${body}`;
}

/** Serves `files` (by path: `{ body, headers }`), and otherwise `folder`, on loopback. */
export async function serve(folder, files = new Map()) {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://127.0.0.1').pathname);
    const file = join(folder, path.endsWith('/') ? `${path}index.html` : path);
    const onDisk = file.startsWith(folder) && existsSync(file) && statSync(file).isFile();
    const { body, headers } = files.get(path) ?? (onDisk ? { body: readFileSync(file) } : {});
    const type = `${TYPES[extname(file)] ?? 'application/octet-stream'}; charset=utf-8`;
    response.writeHead(body === undefined ? 404 : 200, { 'content-type': type, ...headers });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Runs in the page: whether the loader has brought each game that is on screen. */
function haveCome(selector) {
  return [...document.querySelectorAll(selector)].every((game) => {
    const { top, width } = game.getBoundingClientRect();
    return game.hasUpdated || !width || !game.checkVisibility() || top > innerHeight;
  });
}

/**
 * Gives a test file a browser and a server for the project. Each page logs the games' events in
 * `window.events`, and a test fails if its page throws or logs an error that it leaves in `page.errors`,
 * other than those that match `page.expectedErrors`.
 */
export function useSite() {
  const files = new Map([['/blank.svg', { body: '<svg xmlns="http://www.w3.org/2000/svg"/>' }]]);
  const pages = [];
  const site = {
    /** Serves some text, and returns its address. */
    add(path, body, headers) {
      files.set(path, { body, headers });
      return site.origin + path;
    },
    /** `options` are those of a Playwright context. */
    async newPage(options = {}) {
      const context = await site.browser.newContext({
        viewport: { width: 800, height: 600 },
        ...options,
      });
      await context.addInitScript((types) => {
        window.events = [];
        for (const type of types)
          addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
      }, eventTypes);
      const page = Object.assign(await context.newPage(), { errors: [] });
      page.on('pageerror', (error) => page.errors.push(error.stack || error.message));
      page.on(
        'console',
        (message) => message.type() === 'error' && page.errors.push(message.text()),
      );
      pages.push(page);
      return page;
    },
    async open(body, { head, headers, ...options } = {}) {
      const page = await site.newPage(options);
      await page.goto(site.add(`/page-${files.size}.html`, documentOf(body, head), headers));
      if (usesLoader && head === undefined) await page.waitForFunction(haveCome, tags.join());
      return page;
    },
  };
  let server;
  before(async () => {
    server = await serve(inRoot(), files);
    Object.assign(site, { origin: server.origin, browser: await launchChromium() });
  });
  afterEach(async () => {
    const used = pages.splice(0);
    await Promise.all(used.map((page) => page.context().close()));
    assert.deepEqual(
      used.flatMap(({ errors, expectedErrors }) =>
        errors.filter((text) => !expectedErrors?.test(text)),
      ),
      [],
    );
  });
  after(async () => {
    await site.browser.close();
    server.close();
  });
  return site;
}

/** Waits until `condition(element, argument)` holds in the page. */
export async function until(locator, condition, argument) {
  const handle = await locator.elementHandle();
  const frame = await handle.ownerFrame();
  const deadline = Date.now() + 20_000;
  while (!(await handle.evaluate(condition, argument))) {
    assert.ok(Date.now() < deadline, `never came true: ${condition}`);
    await frame.waitForTimeout(15);
  }
  await handle.dispose();
}

/** Scrolls to a game and waits until it is painted and can be played. */
export async function shown(game) {
  await until(game, (element) => {
    // The loader fetches only a game that is near.
    if (!element.hasUpdated) element.scrollIntoView({ block: 'center' });
    return !!element.hasUpdated && element.shadowRoot.querySelectorAll('canvas').length === 1;
  });
  await game.locator('canvas').evaluate((canvas) => canvas.scrollIntoView({ block: 'center' }));
  await until(game.locator('canvas'), (canvas) => canvas.width > 0);
  return game;
}

/** Waits until every game on a page has come, for which the loader has to be near one of each tag. */
export async function allCome(page) {
  for (const tag of tags) await shown(page.locator(tag).first());
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction(
    (all) => [...document.querySelectorAll(all)].every((it) => it.hasUpdated),
    tags.join(),
  );
}

/** The names of the parts that the loader has fetched into a page. */
export const partsIn = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /\/parts\/\w+\/(.+)\.js$/.exec(name)?.[1] ?? []),
  );

export const statusOf = (game) => game.evaluate((element) => element.status);

/** Clicks, or taps, a point given as fractions of the playfield. */
export async function clickField(game, [x, y], { touch = false } = {}) {
  const box = await game.locator('canvas').boundingBox();
  const point = [box.x + x * box.width, box.y + y * box.height];
  await (touch ? game.page().touchscreen.tap(...point) : game.page().mouse.click(...point));
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The taps are stamped 80 ms apart, however slow the machine, and the page paints in between. */
export async function tapTwice(control, device = 'finger') {
  await control.waitFor();
  await control.scrollIntoViewIfNeeded();
  const page = control.page();
  const point = await middleOf(control);
  const cdp = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [isDown, after] of [
    [true, 0],
    [false, 0.02],
    [true, 0.08],
    [false, 0.1],
  ]) {
    const timestamp = began + after;
    if (device === 'finger') {
      const [type, touchPoints] = isDown ? ['touchStart', [point]] : ['touchEnd', []];
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    } else {
      const press = { type: isDown ? 'mousePressed' : 'mouseReleased', button: 'left' };
      await cdp.send('Input.dispatchMouseEvent', { ...press, ...point, clickCount: 1, timestamp });
    }
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }
}

/** Drags a finger, which Playwright itself cannot. */
export async function swipe(page, from, by) {
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (let step = 1; step <= 8; step++) {
    await touch('touchMove', { x: from.x + (by.x * step) / 8, y: from.y + (by.y * step) / 8 });
  }
  await touch('touchEnd');
}

/** Plays a game that has its `quickWin` attributes to the end, with real input alone. */
export async function win(game, quickWin, { touch = false } = {}) {
  await shown(game);
  const play = game.locator('[part~="play"]');
  if (await play.count()) await (touch ? play.tap() : play.click());
  const deadline = Date.now() + 30_000;
  while ((await statusOf(game)) !== 'over') {
    assert.ok(Date.now() < deadline, 'the game never ended');
    const point = quickWin.nextClick(await game.evaluate((element) => element.snapshot()));
    if (point) await clickField(game, point, { touch });
    await game.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  }
  const score = await game.evaluate((element) => element.score);
  assert.ok(score > 0, 'the game ended with no score');
  return score;
}
