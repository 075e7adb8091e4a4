// What playing costs the main thread.
import { tags } from '../../scripts/project.js';
import { markup, shown } from '../support/pages.js';
import { settled } from '../support/phone.js';
import { baseline, busyPlayer } from './actors.js';
import { median, metric, printTable, quantile } from './measure.js';

const SECONDS = 7;
const WARM_UP_SECONDS = 3;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

const run = (page, isOn) => page.evaluate((on) => window.run(on), isOn);

/** Main-thread milliseconds in one second of running, once the page is under way. */
async function sample({ page, cdp }) {
  await run(page, true);
  await page.waitForTimeout(400);
  const [before, began] = [await metric(cdp, 'TaskDuration'), performance.now()];
  await page.waitForTimeout(1000);
  const spent = (await metric(cdp, 'TaskDuration')) - before;
  const cost = (spent * 1e6) / (performance.now() - began);
  await run(page, false);
  return cost;
}

function withBaseline(lab, balls, options, use) {
  return lab.withPage({ body: '', head: '', ...options }, async (page, cdp) => {
    await page.evaluate(baseline, balls);
    return use({ page, cdp });
  });
}

/** Without `options` of its own, the game has as many pixels as a baseline, in its own shape. */
function withGame(lab, tag, options, use) {
  const { isExpanded, ...context } = options ?? {};
  return lab.withPage({ body: markup(tag, { seed: 'bench' }), ...context }, async (page, cdp) => {
    const game = await shown(page.locator(tag));
    if (!options) {
      const { width, height } = await game.locator('canvas').boundingBox();
      const pixels = Math.round(Math.sqrt((800 * 600 * width) / height));
      await game.evaluate(
        (element, value) => ((element.width = value), element.updateComplete),
        pixels,
      );
    }
    if (isExpanded) {
      await game.locator('[part~="expand"]').click();
      await game.locator('.expanded').waitFor();
      await settled(game);
    }
    await game.evaluate(busyPlayer);
    return use({ page, cdp });
  });
}

/** A shared machine changes speed from one minute to the next, so the two pages take turns. */
async function compare(subject, floor) {
  await run(subject.page, true);
  await subject.page.waitForTimeout(WARM_UP_SECONDS * 1000);
  const pairs = [];
  for (let i = 0; i < SECONDS; i++) pairs.push([await sample(subject), await sample(floor)]);
  return [
    median(pairs.map(([cost]) => cost)).toFixed(0),
    median(pairs.map(([, least]) => least)).toFixed(0),
    median(pairs.map(([cost, least]) => cost / least)).toFixed(2),
  ];
}

export function mainThread(lab) {
  return withBaseline(lab, 0, {}, async (floor) => {
    const measure = (subject) => compare(subject, floor);
    const rows = [['naive', ...(await withBaseline(lab, 150, {}, measure))]];
    for (const tag of tags) {
      rows.push([`\`<${tag}>\``, ...(await withGame(lab, tag, undefined, measure))]);
    }
    printTable('Main thread in busy play', ['Page', 'ms each second', 'Floor', '× floor'], rows);
  });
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
    // Starting afresh puts the page's own frame callback after this one.
    window.run(true, false);
  });
}

async function throttled({ page, cdp }) {
  await page.evaluate(timeFrames, WARM_UP_SECONDS);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = await page.evaluate(timeFrames, SECONDS);
  const within = times.filter((time) => time <= 16.7).length / times.length;
  return [
    median(times).toFixed(1),
    quantile(times, 0.95).toFixed(1),
    `${(within * 100).toFixed(0)}%`,
  ];
}

export async function slowPhone(lab) {
  const rows = [['floor', ...(await withBaseline(lab, 0, PHONE, throttled))]];
  for (const isExpanded of [false, true]) {
    for (const tag of tags) {
      const name = `\`<${tag}>\`${isExpanded ? ', expanded' : ''}`;
      rows.push([name, ...(await withGame(lab, tag, { ...PHONE, isExpanded }, throttled))]);
    }
  }
  printTable(
    'Frames on a slow phone',
    ['Page', 'Median ms', '95th percentile ms', 'Within 16.7 ms'],
    rows,
  );
}
