import { esbuildPlugin } from '@web/dev-server-esbuild';
import { launchers } from './scripts/launchers.js';

/** What a test in the browser can ask of Node. */
const commands = {
  name: 'arcade-commands',
  async executeCommand({ command, payload }) {
    if (command === 'fuzz-rounds') return { rounds: Number(process.env.FUZZ_ROUNDS ?? 1) };
    if (command !== 'record') return undefined;
    const { importSource } = await import('./scripts/catalogue.js');
    return (await importSource('test/support/recording.js')).record(payload);
  },
};

export default {
  files: ['test/{core,settings,paint,shell,games}/**/*.test.js'],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [esbuildPlugin({ ts: true, target: 'es2022' }), commands],
  browsers: [launchers[process.env.TEST_BROWSER ?? 'chromium']()],
  hostname: '127.0.0.1',
  // Real input and animation frames go to the one page in front.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 3_600_000,
  testFramework: { config: { timeout: 20_000 } },
  // Tests give bad values on purpose.
  filterBrowserLogs: ({ type }) => type !== 'warn',
};
