// What games cost a page while nobody plays them, and over a long game.
import { tags } from '../../scripts/project.js';
import { manualFrames } from '../support/gallery.js';
import { markup, SCRIPT, shown, until } from '../support/pages.js';
import { busyPlayer, countRequests } from './actors.js';
import { median, metric, printTable } from './measure.js';

export async function idle(lab) {
  const rows = [];
  for (const tag of tags) {
    const body = `${markup(tag, { time: 1, sound: 'on' })}<div style="height: 9000px"></div>`;
    const counts = await lab.withPage(
      { body, head: `<script>(${countRequests})()</script>${SCRIPT}` },
      async (page) => {
        const game = await shown(page.locator(tag));
        const count = async () => {
          // Long enough for the last animation to end.
          await page.waitForTimeout(2000);
          await page.evaluate(() => (window.requests = 0));
          await page.waitForTimeout(1000);
          return page.evaluate(() => window.requests);
        };
        const ready = await count();
        await game.evaluate((element) => (element.start(), element.pause()));
        const paused = await count();
        await game.evaluate((element) => element.resume());
        await until(game, (element) => element.status === 'over');
        const over = await count();
        await game.evaluate((element) => ((element.time = 99), element.start(), scrollTo(0, 8000)));
        return [ready, paused, over, await count()];
      },
    );
    rows.push([`\`<${tag}>\``, ...counts]);
  }
  printTable(
    'Frames and timers in a second',
    ['Game', 'Ready', 'Paused', 'Over', 'Off screen'],
    rows,
  );
}

export async function crowd(lab) {
  const body = Array.from(
    { length: 30 },
    (_, i) => `<p>Some text</p>${markup(tags[i % tags.length])}`,
  ).join('');
  const head = `<script>
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' });
  </script>${SCRIPT}`;
  const runs = [];
  for (let run = 0; run < 7; run++) {
    runs.push(
      await lab.withPage({ body, head, viewport: { width: 800, height: 900 } }, async (page) => {
        await page.waitForTimeout(1500);
        const unseen = await page
          .locator('canvas')
          .evaluateAll((canvases) =>
            canvases
              .filter((canvas) => canvas.getBoundingClientRect().top > innerHeight)
              .reduce((sum, { width, height }) => sum + width * height, 0),
          );
        return { tasks: await page.evaluate(() => window.tasks), unseen };
      }),
    );
  }
  const longest = median(runs.map(({ tasks }) => Math.max(0, ...tasks)));
  const row = [
    median(runs.map(({ tasks }) => tasks.length)),
    longest ? longest.toFixed(0) : 'under 50',
    Math.max(...runs.map(({ unseen }) => unseen)),
  ];
  printTable(
    'A page with 30 games',
    ['Tasks over 50 ms', 'Longest, ms', 'Canvas pixels of unseen games'],
    [row],
  );
}

/** Kilobytes that scripts hold after a collection. Compiled code grows for as long as the engine tunes it. */
async function heapOf(cdp) {
  let text = '';
  const onChunk = ({ chunk }) => (text += chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', onChunk);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', onChunk);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, sizeAt] = ['type', 'self_size'].map((field) => fields.indexOf(field));
  const sizes = { data: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[typeAt][nodes[node + typeAt]];
    if (type !== 'native') sizes[type === 'code' ? 'code' : 'data'] += nodes[node + sizeAt] / 1000;
  }
  return sizes;
}

export async function memory(lab) {
  const rows = [];
  for (const tag of tags) {
    const head = `<script>(${manualFrames})()</script>${SCRIPT}`;
    const heaps = await lab.withPage(
      { body: markup(tag, { width: 280 }), head },
      async (page, cdp) => {
        const game = await shown(page.locator(tag));
        await page.evaluate(() => window.takeOver());
        await game.evaluate(busyPlayer);
        const sizes = [];
        for (let minute = 1; minute <= 30; minute++) {
          await game.evaluate(async (element) => {
            for (let tenth = 0; tenth < 600; tenth++) {
              window.act();
              window.runFrame(100);
              await element.updateComplete;
              // The browser frees what a canvas has recorded only between tasks.
              if (tenth % 10 === 0) await scheduler.postTask(() => {});
            }
          });
          if (minute % 10) continue;
          const { data, code } = await heapOf(cdp);
          sizes.push(
            `${data.toFixed(0)} + ${code.toFixed(0)} kB, ${await metric(cdp, 'Nodes')} nodes`,
          );
        }
        return sizes;
      },
    );
    rows.push([`\`<${tag}>\``, ...heaps]);
  }
  printTable(
    'Heap over a long game: data + compiled code',
    ['Game', '10 min', '20 min', '30 min'],
    rows,
  );
}
