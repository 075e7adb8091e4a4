// What an author's heaviest choices cost before the first move.
import { execFileSync } from 'node:child_process';
import { range } from '../../src/core/math.ts';
import { markup, shown } from '../support/pages.js';
import { median, metric, printTable } from './measure.js';

const SEEDS = 100;
const PHOTOS = 4;

function timeDeals(game, seeds) {
  return seeds.map((seed) => {
    game.seed = seed;
    const began = performance.now();
    void game.snapshot();
    return performance.now() - began;
  });
}

export async function dealing(lab) {
  const rows = [];
  for (const colors of [2, 4, 9]) {
    const body = markup('color-blocks', { mode: 'classic', size: 100, colors, hidden: '' });
    const times = await lab.withPage({ body }, (page) =>
      page.locator('color-blocks').evaluate(timeDeals, range(1, SEEDS)),
    );
    rows.push([colors, median(times).toFixed(0), Math.max(...times).toFixed(0)]);
  }
  printTable('Dealing a classic 100×100 board', ['Colours', 'Median ms', 'Slowest ms'], rows);
}

/** A JPEG of 24 megapixels, in base 64. */
function takePhoto() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 6000, height: 4000 });
  const ctx = canvas.getContext('2d');
  for (let i = 0; i < 60_000; i++) {
    ctx.fillStyle = `hsl(${(i * 47) % 360} 60% ${30 + (i % 41)}%)`;
    ctx.fillRect((i % 300) * 20, Math.floor(i / 300) * 20, 20, 20);
  }
  return canvas.toDataURL('image/jpeg').split(',')[1];
}

/** Megabytes that all of the browser's processes hold. */
async function residentSize(page) {
  const cdp = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  await cdp.detach();
  const ids = processInfo.map(({ id }) => id).join();
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids], { encoding: 'utf8' }).match(/\d+/g);
  return sizes.reduce((sum, kilobytes) => sum + kilobytes / 1000, 0);
}

async function costOfPhotos(page, cdp, photo) {
  await page.route('**/photo-*.jpg', (route) =>
    route.fulfill({ body: photo, contentType: 'image/jpeg' }),
  );
  const game = await shown(page.locator('color-blocks'));
  const measure = async () => {
    // Long enough for the photos to arrive and be painted.
    await page.waitForTimeout(4000);
    return [1000 * (await metric(cdp, 'TaskDuration')), await residentSize(page)];
  };
  const before = await measure();
  const addresses = range(1, PHOTOS).map((number) => `/photo-${number}.jpg`);
  await game.evaluate((element, pieces) => void (element.pieces = pieces), addresses);
  return (await measure()).map((figure, kind) => figure - before[kind]);
}

export async function photos(lab) {
  const encoded = await lab.withPage({ body: '' }, (page) => page.evaluate(takePhoto));
  const photo = Buffer.from(encoded, 'base64');
  const runs = [];
  for (let run = 0; run < 3; run++) {
    const body = markup('color-blocks');
    runs.push(await lab.withPage({ body }, (page, cdp) => costOfPhotos(page, cdp, photo)));
  }
  printTable(
    `${PHOTOS} photos of 24 megapixels as pieces`,
    ['Main thread, ms', 'Memory added, MB'],
    [[0, 1].map((kind) => median(runs.map((run) => run[kind])).toFixed(0))],
  );
}
