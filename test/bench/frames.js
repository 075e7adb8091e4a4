// What playing costs the main thread.
import { tags } from '../../scripts/project.js';
import { markup, shown } from '../support/pages.js';
import { baseline, busyPlayer } from './actors.js';
import { median, metric, printTable, quantile } from './measure.js';

const SECONDS = 7;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

/** The median of main-thread milliseconds in each second, after a warm-up. */
async function costPerSecond(page, cdp) {
  await page.waitForTimeout(1500);
  const samples = [];
  for (let i = 0; i < SECONDS; i++) {
    const [before, began] = [await metric(cdp, 'TaskDuration'), performance.now()];
    await page.waitForTimeout(1000);
    const spent = (await metric(cdp, 'TaskDuration')) - before;
    samples.push((spent * 1e6) / (performance.now() - began));
  }
  return median(samples);
}

function busyPlay(lab, tag) {
  return lab.withPage({ body: markup(tag, { seed: 'bench' }) }, async (page, cdp) => {
    const game = await shown(page.locator(tag));
    // As many pixels as the baselines have, in the game's own proportions.
    const { width, height } = await game.locator('canvas').boundingBox();
    await game.evaluate(
      (element, pixels) => void (element.width = pixels),
      Math.round(Math.sqrt((800 * 600 * width) / height)),
    );
    await game.evaluate(busyPlayer);
    await page.evaluate(() => void setInterval(window.act, 100));
    return costPerSecond(page, cdp);
  });
}

export async function mainThread(lab) {
  const measureBaseline = (balls) =>
    lab.withPage({ body: '', head: '' }, async (page, cdp) => {
      await page.evaluate(baseline, balls);
      return costPerSecond(page, cdp);
    });
  const costs = [
    ['floor', await measureBaseline(0)],
    ['naive', await measureBaseline(150)],
  ];
  for (const tag of tags) costs.push([`\`<${tag}>\``, await busyPlay(lab, tag)]);
  const rows = costs.map(([name, cost]) => [
    name,
    cost.toFixed(0),
    (cost / costs[0][1]).toFixed(2),
  ]);
  printTable('Main thread in busy play', ['Page', 'ms each second', '× floor'], rows);
}

/** Times each frame from before the input and the game's callback until after the browser's painting. */
function timeFrames(seconds) {
  const times = [];
  const { port1, port2 } = new MessageChannel();
  let [began, actedAt] = [0, 0];
  port1.onmessage = () => times.push(performance.now() - began);
  return new Promise((resolve) => {
    const end = performance.now() + seconds * 1000;
    requestAnimationFrame(function frame() {
      began = performance.now();
      if (began > end) return resolve(times);
      requestAnimationFrame(frame);
      if (began - actedAt >= 100) {
        actedAt = began;
        window.act();
      }
      port2.postMessage(0);
    });
    window.begin();
  });
}

export async function slowPhone(lab) {
  const rows = [];
  for (const tag of tags) {
    const times = await lab.withPage(
      { body: markup(tag, { seed: 'bench' }), ...PHONE },
      async (page, cdp) => {
        const game = await shown(page.locator(tag));
        await game.evaluate(busyPlayer);
        // Resuming puts the game's frame callback after the timer's.
        await game.evaluate(
          (element) => void (window.begin = () => (element.pause(), element.resume())),
        );
        await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
        await page.evaluate(timeFrames, 2);
        return page.evaluate(timeFrames, SECONDS);
      },
    );
    const within = times.filter((time) => time <= 16.7).length / times.length;
    rows.push([
      `\`<${tag}>\``,
      median(times).toFixed(1),
      quantile(times, 0.95).toFixed(1),
      `${(within * 100).toFixed(0)}%`,
    ]);
  }
  printTable(
    'Frames on a slow phone',
    ['Game', 'Median ms', '95th percentile ms', 'Within 16.7 ms'],
    rows,
  );
}
