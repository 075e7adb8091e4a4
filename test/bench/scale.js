// How cost grows with the size of a game, and with the length of an attribute.
import { advance } from '../../src/core/rules.ts';
import { tags } from '../../scripts/project.js';
import { play } from '../bots/play.js';
import { markup } from '../support/pages.js';
import { deal } from '../support/rules.js';
import { median, printTable } from './measure.js';

const LARGE = [
  ['color-blocks', '1,000 blocks', { size: '40x25' }],
  ['smoot-shooter', '40×40, 16 rows filled', { size: '40x40', filled: '16' }],
  ['bubble-stack', '40×40, 16 rows filled', { size: '40x40', filled: '16' }],
  // With `balls`, they would be dealt a few at a time.
  ['zuma-spiral', 'a chain of 300', { chain: 'RRBYYGBBRGGY'.repeat(25) }],
  ['fuzz-ball', '20 balls on 95×63', { size: '95x63', balls: '20', lives: '99' }],
];

/** Microseconds for a tick and for a command, in a replay of a bot's first minute. */
async function costs(tag, attributes) {
  const { game } = await import(`../../src/games/${tag}/game.ts`);
  const { createBot } = await import(`../bots/${tag}.js`);
  const played = deal(game, attributes);
  const { commands } = play(game.rules, played, createBot('casual', 'bench'), { seconds: 60 });
  const runs = Array.from({ length: 21 }, () => {
    const state = deal(game, attributes);
    const waiting = commands.toReversed();
    let moves = 0;
    const began = performance.now();
    while (state.tick < played.tick && !state.outcome) {
      while (waiting.at(-1)?.[0] === state.tick) {
        const before = performance.now();
        game.rules.apply(state, waiting.pop()[1]);
        moves += performance.now() - before;
      }
      advance(game.rules, state);
      state.happenings.length = 0;
    }
    return [(performance.now() - began - moves) / state.tick, moves / commands.length];
  });
  return [0, 1].map((kind) => 1000 * median(runs.map((run) => run[kind])));
}

export async function largeGames() {
  const rows = [];
  for (const [tag, description, attributes] of LARGE) {
    // Whichever came first would also pay for compiling the rules.
    await costs(tag, attributes);
    await costs(tag, {});
    const [usual, large] = [await costs(tag, {}), await costs(tag, attributes)];
    const compare = (kind) =>
      `${usual[kind].toFixed(2)} → ${large[kind].toFixed(2)} (×${(large[kind] / usual[kind]).toFixed(1)})`;
    rows.push([`\`<${tag}>\`, ${description}`, compare(0), compare(1)]);
  }
  printTable('Ten times the usual size', ['Large game', 'A tick, µs', 'A command, µs'], rows);
}

const PATTERNS = [
  '1',
  'R',
  ' ',
  '(',
  '1,2 ',
  'RB/',
  'R|',
  'red ',
  '\n',
  '🍎',
  '“',
  '1.',
  'a-',
  'data:',
];

function slowestReading(game, [patterns, length]) {
  const names = Object.keys(game.config);
  const timeOf = (name, pattern, size) => {
    const times = [0, 1, 2].map(() => {
      game[name] = pattern.repeat(size / pattern.length - 1) + '!';
      const began = performance.now();
      void game.snapshot();
      return performance.now() - began;
    });
    game[name] = undefined;
    return Math.min(...times);
  };
  const all = names.flatMap((name) =>
    patterns.map((pattern) => ({ name, pattern, long: timeOf(name, pattern, length) })),
  );
  const slowest = all.reduce((a, b) => (b.long > a.long ? b : a));
  return { ...slowest, short: timeOf(slowest.name, slowest.pattern, length / 10) };
}

export async function longText(lab) {
  const rows = [];
  for (const tag of tags) {
    const { name, short, long } = await lab.withPage(
      { body: markup(tag, { hidden: '' }) },
      (page) => page.locator(tag).evaluate(slowestReading, [PATTERNS, 65_000]),
    );
    rows.push([`\`<${tag}>\``, `\`${name}\``, short.toFixed(1), long.toFixed(1)]);
  }
  printTable(
    'Reading a long attribute, in ms',
    ['Game', 'Slowest attribute', '6,500 characters', '65,000 characters'],
    rows,
  );
}
