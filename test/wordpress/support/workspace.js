import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Reads process groups until its input closes, and then removes them and the folder. */
const CLEANER =
  'for group in $(cat); do kill -s KILL -- "-$group"; done; rm -rf "$0" || { sleep 1; rm -rf "$0"; }';

/**
 * A temporary folder, and programs that last no longer than this process. A killed process runs no
 * handler, so another one cleans up: its input closes when this one ends, however that comes about.
 */
export function createWorkspace() {
  const home = mkdtempSync(join(tmpdir(), 'arcade-wordpress-'));
  const cleaner = spawn('sh', ['-c', CLEANER, home], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  const cleaned = once(cleaner, 'exit');
  return {
    home,
    /** Each program gets a process group, so that its own workers end with it. */
    async start(program, args, env) {
      const child = spawn(program, args, { env, stdio: 'ignore', detached: true });
      await once(child, 'spawn');
      cleaner.stdin.write(`${child.pid}\n`);
    },
    async remove() {
      cleaner.stdin.end();
      await cleaned;
    },
  };
}
