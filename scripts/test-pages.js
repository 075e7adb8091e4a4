// Runs the tests that drive the built files. Node 20 cannot expand a pattern by itself.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { inRoot, root } from './project.js';

const folder = process.argv[2] ?? 'test/pages';
const only = new RegExp(process.env.ONLY ?? '');
const files = readdirSync(inRoot(folder))
  .filter((file) => file.endsWith('.test.js') && only.test(file))
  .map((file) => `${folder}/${file}`);
// After the folder come flags of Node's own, which win over these.
const usual = ['--import', 'tsx', '--test', '--test-concurrency=1', '--test-reporter=spec'];
const flags = [...usual, ...process.argv.slice(3)];
const { status } = spawnSync(process.execPath, [...flags, ...files], {
  cwd: root,
  stdio: 'inherit',
});
process.exit(status ?? 1);
