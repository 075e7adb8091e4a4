import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;

/** The full path of the first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** A loopback port that nothing is listening on. Throws if the `wanted` one is taken. */
export async function freePort(wanted = 0) {
  const server = createServer().listen(wanted, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Suites run side by side, and apt fails where it could wait for another apt. */
const IN_TURN = ['flock', '--close', '/var/lib/apt'];

/** Installs Debian packages if that takes no password. Returns whether it worked. */
export function installDebian(...packages) {
  if (!findProgram('apt-get') || !(isRoot || findProgram('sudo'))) return false;
  const apt = (...args) => {
    const command = [
      ...IN_TURN,
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
      ...args,
    ];
    const [program, ...rest] = isRoot ? command : ['sudo', '-n', ...command];
    return spawnSync(program, rest, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
  };
  console.log(`Installing ${packages.join(', ')}…`);
  return apt('update') && apt('install', '-y', '--no-install-recommends', ...packages);
}
