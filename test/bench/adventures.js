// What the busiest levels of the adventures cost the main thread.
import { tags } from '../../scripts/project.js';
import { range } from '../../src/core/math.ts';
import { countDrawing } from './actors.js';
import { againstFloor, withBaseline, withGame } from './frames.js';
import { printTable } from './measure.js';

const LEVELS = 30;
const BUSIEST = 3;
const COUNTED_SECONDS = 20;
/** Fewer cannot tell 1.9 × floor from 2.1. */
const TURNS = 41;

const withLevel = (lab, tag, level, use) =>
  withGame(lab, tag, { attributes: { mode: 'adventure', 'start-level': level } }, use);

/** On a clock that does not wait, since timing every level would take hours. */
async function drawingCalls({ page }) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.evaluate(countDrawing);
  await page.evaluate(() => window.run(true));
  await page.clock.runFor(COUNTED_SECONDS * 1000);
  return page.evaluate(() => window.drawn);
}

async function busiestLevels(lab, tag) {
  const calls = new Map();
  for (const level of range(1, LEVELS))
    calls.set(level, await withLevel(lab, tag, level, drawingCalls));
  return [...calls.keys()].sort((a, b) => calls.get(b) - calls.get(a)).slice(0, BUSIEST);
}

/** `LEVELS=5,12` measures those in place of the busiest. */
export function adventures({ turns = TURNS, ...lab }) {
  return withBaseline(lab, 0, {}, async (floor) => {
    const compare = (game) => againstFloor(floor, [game], turns);
    const rows = [];
    for (const tag of tags) {
      for (const level of process.env.LEVELS?.split(',') ?? (await busiestLevels(lab, tag))) {
        const { cells } = await withLevel(lab, tag, level, compare);
        rows.push([`\`<${tag}>\``, level, ...cells]);
      }
    }
    printTable(
      'Adventures in busy play',
      ['Game', 'Level', 'ms each second', 'Floor', '× floor'],
      rows,
    );
  });
}
