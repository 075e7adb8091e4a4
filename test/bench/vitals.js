// What a site's owner is judged by: a post with three games, against the same post with pictures.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inRoot } from '../../scripts/project.js';
import { markup, shown } from '../support/pages.js';
import { median, printTable } from './measure.js';

const GAMES = ['color-blocks', 'smoot-shooter', 'zuma-spiral'];
const LOADS = 3;
const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
/** Lighthouse's slow 4G, in milliseconds and bytes a second. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 94e3 };
const STYLE = `<style>
  body { margin: 16px; font: 17px/1.5 sans-serif }
  img { display: block; width: 100%; height: auto }
</style>`;
const PARAGRAPH = `<p>${'A few words about the game that follows, and why it is here. '.repeat(4)}</p>`;

/** The first figure is on the first screen, and the others are a screen apart. */
const postWith = (figures) =>
  `<h1>Three games</h1>${PARAGRAPH}${figures.map((figure) => `<div class="figure">${figure}</div>${PARAGRAPH.repeat(4)}`).join('')}`;

/** Runs in the page. */
function watchVitals() {
  const vitals = (window.vitals = { paint: 0, shift: 0, blocking: 0, interaction: 0 });
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
      durationThreshold: 16,
    });
  watch('largest-contentful-paint', ({ startTime }) => (vitals.paint = startTime));
  watch(
    'layout-shift',
    ({ value, hadRecentInput }) => (vitals.shift += hadRecentInput ? 0 : value),
  );
  watch('longtask', ({ duration }) => (vitals.blocking += duration - 50));
  watch('event', ({ interactionId, duration }) => {
    if (interactionId) vitals.interaction = Math.max(vitals.interaction, duration);
  });
}

/** As any host would send them. Returns the loader's address. */
function addCompressedScripts(lab) {
  const parts = readdirSync(inRoot('dist/parts'), { recursive: true }).map((it) => `parts/${it}`);
  for (const file of ['loader.js', ...parts].filter((name) => name.endsWith('.js'))) {
    const body = gzipSync(readFileSync(inRoot('dist', file)));
    lab.add(`/gzip/${file}`, body, { 'content-encoding': 'gzip' });
  }
  return '/gzip/loader.js';
}

/** Photographs each game, so that both posts look the same. */
function picturesOf(lab, body, head) {
  return lab.withPage({ body, head, ...PHONE }, async (page) => {
    const pictures = [];
    for (const tag of GAMES) {
      await page.locator(tag).scrollIntoViewIfNeeded();
      const game = await shown(page.locator(tag));
      const { width, height } = await game.boundingBox();
      const src = `/${tag}.jpg`;
      lab.add(src, await game.screenshot({ type: 'jpeg', quality: 75 }));
      const loading = pictures.length ? 'lazy' : 'eager';
      pictures.push(markup('img', { src, width, height: Math.round(height), loading }));
    }
    return pictures;
  });
}

/** Loads a post, and then scrolls to each figure and taps it twice, which starts a game and plays it. */
function visit(lab, body, head) {
  const prepare = async (cdp) => {
    await cdp.send('Network.enable');
    await cdp.send('Network.emulateNetworkConditions', NETWORK);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  };
  const watched = `<script>(${watchVitals})()</script>${head}`;
  return lab.withPage({ body, head: watched, prepare, ...PHONE }, async (page) => {
    const read = () => page.evaluate(() => window.vitals);
    await page.waitForTimeout(4000);
    const { paint, blocking } = await read();
    for (let index = 0; index < GAMES.length; index++) {
      await page.evaluate(
        (at) => document.querySelectorAll('.figure')[at].scrollIntoView({ block: 'center' }),
        index,
      );
      for (const wait of [1500, 500]) {
        await page.waitForTimeout(wait);
        await page.touchscreen.tap(PHONE.viewport.width / 2, PHONE.viewport.height / 2);
      }
      await page.waitForTimeout(500);
      // On a phone, Play may have filled the screen.
      for (let press = 0; press < 2; press++) await page.keyboard.press('Escape');
    }
    const { shift, interaction } = await read();
    return [paint, shift, blocking, interaction];
  });
}

export async function vitals(lab) {
  const games = postWith(GAMES.map((tag) => markup(tag, { seed: 'bench' })));
  const loader = `${STYLE}<script defer src="${addCompressedScripts(lab)}"></script>`;
  const posts = [
    { name: 'Three pictures', body: postWith(await picturesOf(lab, games, loader)), head: STYLE },
    { name: 'Three games', body: games, head: loader },
  ].map((post) => ({ ...post, visits: [] }));
  for (let load = 0; load < LOADS; load++) {
    for (const { body, head, visits } of posts) visits.push(await visit(lab, body, head));
  }
  printTable(
    'A post with three games',
    ['Post', 'Largest paint, ms', 'Layout shift', 'Blocking time, ms', 'Slowest interaction, ms'],
    posts.map(({ name, visits }) => [
      name,
      ...[0, 3, 0, 0].map((digits, at) => median(visits.map((all) => all[at])).toFixed(digits)),
    ]),
  );
}
