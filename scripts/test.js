// Runs the usual suites, or those named: npm test -- pages server
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildDemo } from '../test/sites/build-demo.js';
import { inRoot, root } from './project.js';

const node = (...args) => [process.execPath, ...args];
const WTR = node(inRoot('node_modules/@web/test-runner/dist/bin.js'));
// WebKitGTK has no headless mode.
const DISPLAY = ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24'];
const only = new RegExp(process.env.ONLY ?? '');

/** Node 20 cannot expand a pattern by itself, and with no file it would run every one. */
function inNode(folder, concurrency = 1, pattern = /./) {
  const files = readdirSync(inRoot('test', folder))
    .filter((file) => file.endsWith('.test.js') && only.test(file) && pattern.test(file))
    .map((file) => `test/${folder}/${file}`);
  const flags = ['--test', `--test-concurrency=${concurrency}`, '--test-reporter=spec'];
  return files.length ? node('--import', 'tsx', ...flags, ...files) : undefined;
}

/** Each is a command, and what it adds to the environment. */
const SUITES = {
  elements: [WTR],
  built: [inNode('built', 2)],
  released: [inNode('released', 2)],
  lint: [inNode('lint')],
  pages: [inNode('pages', 2)],
  loader: [inNode('pages', 2, /^(?!loader|left-out)/), { SCRIPT: 'loader' }],
  server: [inNode('server', 3)],
  sites: [inNode('sites', 2)],
  wordpress: [inNode('wordpress')],
  slow: [WTR, { TEST_FILES: 'slow' }],
  firefox: [WTR, { TEST_FILES: 'all', TEST_BROWSER: 'firefox' }],
  webkit: [[...DISPLAY, ...WTR], { TEST_FILES: 'all', TEST_BROWSER: 'webkit' }],
  package: [inNode('package')],
};
const USUAL = ['elements', 'built', 'released'];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { 'no-build': { type: 'boolean' } },
});
const names = positionals.length ? positionals : USUAL;
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". There are: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

function run([program, ...args], more) {
  const env = { ...process.env, ...more };
  return spawnSync(program, args, { cwd: root, env, stdio: 'inherit' }).status === 0;
}

const hasOtherBrowsers = names.includes('firefox') || names.includes('webkit');
const isReady =
  run(node('scripts/browser.js', ...(hasOtherBrowsers ? ['--all'] : []))) &&
  (values['no-build'] || run(node('scripts/build.js')));
if (!isReady) process.exit(1);

if (names.includes('sites')) {
  // Or each of its files would build its own.
  const folder = (process.env.BUILT_DEMO = mkdtempSync(join(tmpdir(), 'arcade-demo-')));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  buildDemo(folder);
}

const results = names.flatMap((name) => {
  const [command, env] = SUITES[name];
  if (!command) return [];
  const began = Date.now();
  const passed = run(command, env);
  return { suite: name, passed, seconds: Math.round((Date.now() - began) / 1000) };
});
console.table(results);
process.exitCode = results.length && results.every(({ passed }) => passed) ? 0 : 1;
