// What playing costs the main thread.
import { tags } from '../../scripts/project.js';
import { markup, until } from '../support/pages.js';
import { settled } from '../support/phone.js';
import { baseline, busyPlayer } from './actors.js';
import { median, metric, painted, printTable, quantile } from './measure.js';

const TURNS = 7;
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

export function withBaseline(lab, balls, options, use) {
  return lab.withPage({ body: '', head: '', ...options }, async (page, cdp) => {
    await page.evaluate(baseline, balls);
    return use({ page, cdp });
  });
}

/** Without a viewport of its own, the game has as many pixels as a baseline, in its own shape. */
export function withGame(build, tag, options, use) {
  const { isExpanded, attributes, ...context } = options ?? {};
  const body = markup(tag, { seed: 'bench', ...attributes });
  return build.withPage({ body, ...context }, async (page, cdp) => {
    const game = await painted(page.locator(tag));
    if (!context.viewport) {
      const { width, height } = await game.locator('canvas').boundingBox();
      const pixels = Math.round(Math.sqrt((800 * 600 * width) / height));
      await game.evaluate(
        (element, value) => ((element.width = value), element.updateComplete),
        pixels,
      );
    }
    if (isExpanded) {
      await game.locator('[part~="expand"]').click();
      await until(game.locator('[part~=frame]'), (frame) => frame.offsetHeight === innerHeight);
      await settled(game);
    }
    await game.evaluate(busyPlayer);
    return use({ page, cdp });
  });
}

/** Opens the game in every build at once. */
function withGames([build, ...others], tag, options, use, opened = []) {
  if (!build) return use(opened);
  return withGame(build, tag, options, (game) =>
    withGames(others, tag, options, use, [...opened, game]),
  );
}

/** A shared machine changes speed from one minute to the next, so the pages take turns. */
async function inTurns(pages, turns, measure) {
  const results = pages.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, page] of pages.entries()) results[index].push(await measure(page));
  }
  return results;
}

async function warmUp(pages) {
  for (const { page } of pages) {
    await run(page, true);
    await page.waitForTimeout(WARM_UP_SECONDS * 1000);
    await run(page, false);
  }
}

const cell = (figures, digits, unit = '') =>
  figures.map((figure) => figure.toFixed(digits) + unit).join(' → ');

export async function againstFloor(floor, subjects, turns) {
  await warmUp(subjects);
  const [least, ...costs] = await inTurns([floor, ...subjects], turns, sample);
  const ratios = costs.map((all) => median(all.map((cost, turn) => cost / least[turn])));
  return { ratios, cells: [cell(costs.map(median), 0), cell([median(least)], 0), cell(ratios, 2)] };
}

export function mainThread({ builds, turns = TURNS, ...lab }) {
  return withBaseline(lab, 0, {}, async (floor) => {
    const compare = (subjects) => againstFloor(floor, subjects, turns);
    const naive = await withBaseline(lab, 150, {}, (page) => compare([page]));
    const games = [];
    for (const tag of tags)
      games.push({ tag, ...(await withGames(builds, tag, undefined, compare)) });
    const means = builds.map(
      (_, index) => games.reduce((sum, { ratios }) => sum + ratios[index], 0) / games.length,
    );
    printTable(
      'Main thread in busy play',
      ['Page', 'ms each second', 'Floor', '× floor'],
      [
        ['naive', ...naive.cells],
        ...games.map(({ tag, cells }) => [`\`<${tag}>\``, ...cells]),
        ['The games’ mean', '', '', cell(means, 2)],
      ],
    );
  });
}

/** Times each frame from before the input and the game's callback until after the browser's painting. */
function timeFrames(seconds) {
  const times = [];
  const { port1, port2 } = new MessageChannel();
  let [began, actedAt] = [0, 0];
  // Taking the pause screen away is no part of play.
  const start = performance.now() + 400;
  port1.onmessage = () => began > start && times.push(performance.now() - began);
  return new Promise((resolve) => {
    const end = start + seconds * 1000;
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

/** The frames of one second at a quarter of the speed, once the page is under way. */
async function throttled({ page, cdp }) {
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = await page.evaluate(timeFrames, 1);
  await run(page, false);
  // A throttled page keeps a core busy even at rest.
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times;
}

export async function slowPhone({ builds, turns = TURNS, ...lab }) {
  async function compare(pages) {
    await warmUp(pages);
    const frames = (await inTurns(pages, turns, throttled)).map((seconds) => seconds.flat());
    const onTime = (times) => (100 * times.filter((time) => time <= 16.7).length) / times.length;
    return [
      cell(frames.map(median), 1),
      cell(
        frames.map((times) => quantile(times, 0.95)),
        1,
      ),
      cell(frames.map(onTime), 0, '%'),
    ];
  }
  const rows = [['floor', ...(await withBaseline(lab, 0, PHONE, (page) => compare([page])))]];
  for (const isExpanded of [false, true]) {
    for (const tag of tags) {
      const name = `\`<${tag}>\`${isExpanded ? ', expanded' : ''}`;
      rows.push([name, ...(await withGames(builds, tag, { ...PHONE, isExpanded }, compare))]);
    }
  }
  printTable(
    'Frames on a slow phone',
    ['Page', 'Median ms', '95th percentile ms', 'Within 16.7 ms'],
    rows,
  );
}
