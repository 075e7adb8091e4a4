// Pages that hold every game at once, so that one page load tests them all.
import assert from 'node:assert/strict';
import { games, markup, until, win } from './pages.js';

export const TAGS = games.map(({ tag }) => tag).join(', ');
export const WIDE = { viewport: { width: 1000, height: 360 * Math.ceil(games.length / 3) } };

/** Small enough to be in a `WIDE` window together. `winnable` ones are won in a move or two. */
export function gallery({ winnable, wrap = (html) => html, ...attributes } = {}) {
  const tags = games.map(({ tag, quickWin }) =>
    wrap(markup(tag, { height: 320, ...(winnable && quickWin.attributes), ...attributes })),
  );
  return `<table width="960">${tags.map((html, i) => `${i % 3 ? '' : '<tr>'}<td width="320">${html}`).join('')}</table>`;
}

/** Runs `script(element, argument)` in the page for each game, and returns the results. */
export async function each(page, script, argument) {
  const results = [];
  for (const game of await page.locator(TAGS).all())
    results.push(await game.evaluate(script, argument));
  assert.ok(results.length >= games.length, 'some games are missing');
  return results;
}

export async function expectEach(page, script, expected, argument) {
  const results = await each(page, script, argument);
  assert.deepEqual(
    results,
    results.map(() => expected),
  );
}

export async function untilEach(page, condition, argument) {
  await page
    .locator(TAGS)
    .nth(games.length - 1)
    .waitFor({ state: 'attached' });
  for (const game of await page.locator(TAGS).all()) await until(game, condition, argument);
}

/** Waits until every canvas has as many pixels as it shows, and a picture on them. */
export const painted = (page) =>
  untilEach(page, (game) => {
    const canvas = game.shadowRoot?.querySelector('canvas');
    if (!canvas?.width) return false;
    const { width } = canvas.getBoundingClientRect();
    if (Math.abs(canvas.width - width * devicePixelRatio) > 1.5) return false;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer).filter((_, i) => i % 37 === 0)).size > 8;
  });

export async function winEach(page, options) {
  for (const { tag, quickWin } of games) await win(page.locator(tag).first(), quickWin, options);
}

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise((resolve) => requestAnimationFrame(resolve));
  }, count);

/**
 * An init script that puts the page's frames and clock in the test's hands, once it calls
 * `takeOver()`. `runFrame(milliseconds)` returns how many callbacks were waiting.
 */
export function manualFrames() {
  const waiting = new Map();
  let [id, now] = [1e6, 0];
  window.takeOver = () => {
    window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
    window.cancelAnimationFrame = (handle) => waiting.delete(handle);
    performance.now = () => now;
  };
  window.runFrame = (milliseconds) => {
    now += milliseconds;
    const due = [...waiting];
    for (const [handle, callback] of due) if (waiting.delete(handle)) callback(now);
    return due.length;
  };
}
