import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumArgs, findChromium } from './scripts/chromium.js';

export default {
  files: ['test/{core,settings,paint,shell,games}/**/*.test.js'],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [esbuildPlugin({ ts: true, target: 'es2022' })],
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: findChromium(), args: chromiumArgs } }),
  ],
  hostname: '127.0.0.1',
  // Real input and animation frames go to the one page in front.
  concurrency: 1,
  concurrentBrowsers: 1,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 20_000 } },
  // Tests give bad values on purpose.
  filterBrowserLogs: ({ type }) => type !== 'warn',
};
