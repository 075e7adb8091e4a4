import { execFileSync } from 'node:child_process';
import { inRoot, root } from '../../scripts/project.js';

/** Builds the demo site, with the games that are in dist. */
export function buildDemo(folder) {
  const vite = inRoot('node_modules/vite/bin/vite.js');
  const command = [vite, 'build', '--outDir', folder, '--logLevel', 'warn'];
  execFileSync(process.execPath, command, { cwd: root, stdio: ['ignore', 'ignore', 'inherit'] });
}
