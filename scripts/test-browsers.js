// Runs the element tests in each engine in turn, or in those named: test-browsers.js firefox
import { spawnSync } from 'node:child_process';
import { inRoot, root } from './project.js';

const named = process.argv.slice(2);
const runner = [process.execPath, inRoot('node_modules/@web/test-runner/dist/bin.js')];

for (const browser of named.length ? named : ['chromium', 'firefox', 'webkit']) {
  // WebKitGTK has no headless mode.
  const display = browser === 'webkit' ? ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24'] : [];
  const [program, ...args] = [...display, ...runner];
  const env = { ...process.env, TEST_BROWSER: browser };
  if (spawnSync(program, args, { cwd: root, env, stdio: 'inherit' }).status !== 0) {
    process.exitCode = 1;
  }
}
