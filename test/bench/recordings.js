// What recordings weigh, and what it costs to check, save and take up a game.
import { gzipSync } from 'node:zlib';
import { verify } from 'arcade-elements/verify';
import { tags } from '../../scripts/project.js';
import { record } from '../bots/record.js';
import { markup, SCRIPT, shown, until } from '../support/pages.js';
import { median, printTable } from './measure.js';

/** As few changes as let a bot last half an hour. */
const LASTING = {
  'color-blocks': { colors: '3' },
  'smoot-shooter': { pressure: 'never', colors: '3' },
  'bubble-stack': { pressure: 'never', colors: '3' },
  'zuma-spiral': { lives: '99' },
  'fuzz-ball': { lives: '99' },
};

/** The longest game of the best two bots, trying seeds until one lasts. */
async function longest(tag, attributes, seconds) {
  let best;
  for (let seed = 0; seed < 30 && !(best?.run.seconds >= seconds); seed++) {
    const skill = seed % 2 ? 'perfect' : 'skilled';
    const played = await record(tag, attributes, { seconds, skill, seed: `bench ${seed}` });
    if (!(best?.run.seconds > played.run.seconds)) best = { ...played, skill };
  }
  return best;
}

const minutesOf = ({ seconds }) => (seconds / 60).toFixed(1);

export async function recordings() {
  const rows = [];
  for (const tag of tags) {
    const usual = await longest(tag, {}, 600);
    const lasting = usual.run.seconds < 600 && (await longest(tag, LASTING[tag], 600));
    for (const [game, attributes] of [
      [usual, {}],
      [lasting, LASTING[tag]],
    ]) {
      if (!game) continue;
      const text = JSON.stringify(game.recording);
      const times = [...Array(5)].map(() => {
        const began = performance.now();
        if (verify(text).score !== game.run.state.score) throw new Error(`${tag} does not verify`);
        return performance.now() - began;
      });
      rows.push([
        `\`${markup(tag, attributes).split('</')[0]}\``,
        game.skill,
        minutesOf(game.run),
        game.recording.commands.length,
        (gzipSync(text).length / 1000).toFixed(1),
        median(times).toFixed(0),
      ]);
    }
  }
  const head = ['Game', 'Bot', 'Minutes', 'Commands', 'kB gzipped', 'ms to verify'];
  printTable('Recordings', head, rows);
}

function watchTasks() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration));
  }).observe({ type: 'longtask' });
}

async function takeUp(page, tag, { run, recording }) {
  const game = await shown(page.locator(tag));
  await game.evaluate((element) => (element.start(), element.focus()));
  if (tag === 'color-blocks') await game.locator('[data-action="hint"]').click();
  await page.keyboard.press(' ');
  await page.reload();
  await page.evaluate((recording) => {
    const key = Object.keys(localStorage).find((each) => each.includes(':save:'));
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), recording });
  }, recording);
  await page.reload();
  await until(await shown(game), (element, score) => element.score === score, run.state.score);
  const [ready, task] = await page.evaluate(() => [performance.now(), window.longest]);
  await game.locator('[part~="continue"]').click();
  const saves = await game.evaluate((element) =>
    [...Array(9)].map(() => {
      element.resume();
      const began = performance.now();
      element.pause();
      return performance.now() - began;
    }),
  );
  return [ready.toFixed(0), task ? task.toFixed(0) : 'under 50', median(saves).toFixed(1)];
}

export async function savedGames(lab) {
  const rows = [];
  const head = `<script>(${watchTasks})()</script>${SCRIPT}`;
  for (const tag of tags) {
    const game = await longest(tag, LASTING[tag], 1800);
    if (game.run.result) throw new Error(`no bot lasts half an hour in ${tag}`);
    const body = markup(tag, LASTING[tag]);
    const costs = await lab.withPage({ body, head }, (page) => takeUp(page, tag, game));
    rows.push([
      `\`<${tag}>\``,
      (JSON.stringify(game.recording).length / 1000).toFixed(0),
      ...costs,
    ]);
  }
  const columns = [
    'Game',
    '1,000 characters',
    'ms from load to shown',
    'Longest task, ms',
    'ms to save',
  ];
  printTable('A saved game of 30 minutes', columns, rows);
}
