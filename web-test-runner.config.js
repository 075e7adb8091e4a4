import { readdirSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { launchers } from './scripts/launchers.js';
import { inRoot } from './scripts/project.js';
import { freePort } from './scripts/system.js';
import { pinned } from './test/released/pinned.js';

const rounds = Number(process.env.FUZZ_ROUNDS ?? 1);

const IN_BROWSER = /^(core|settings|recording|paint|shell|features|games)\/.*\.test\.js$/;
/** Left out of the usual suite, so that `npm test` stays quick. */
const SLOW = /(accessibility|determinism|repaint|random-play|any-text|loader)\.test\.js$/;

/** `ONLY=menu npm test -- elements` runs the files whose path matches, slow ones too. */
const only = process.env.ONLY && new RegExp(process.env.ONLY);
const { TEST_FILES: wanted } = process.env;
const isWanted = (file) =>
  only ? only.test(file) : wanted === 'all' || SLOW.test(file) === (wanted === 'slow');

const files = readdirSync(inRoot('test'), { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => IN_BROWSER.test(file) && isWanted(file))
  .sort();

/** What a test in the browser can ask of Node. */
const commands = {
  name: 'arcade-commands',
  executeCommand({ command }) {
    if (command === 'test-files') return { files };
    if (command === 'fuzz-rounds') return { rounds };
    return command === 'golden-games' ? pinned('games') : undefined;
  },
};

export default {
  files: ['test/suite.js'],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: inRoot('tsconfig.json') }),
    commands,
  ],
  browsers: [launchers[process.env.TEST_BROWSER ?? 'chromium']()],
  hostname: '127.0.0.1',
  // Two runs that start together would both take the usual one.
  port: await freePort(),
  // Real input and animation frames go to the one page in front.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 1_200_000 * rounds,
  testFramework: { config: { timeout: 20_000 } },
  // Tests give bad values on purpose.
  filterBrowserLogs: ({ type }) => type !== 'warn',
};
