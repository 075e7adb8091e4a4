// A real PostgreSQL of the tests' own, in a temporary folder and on loopback.
import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, freePort, installDebian, isRoot } from '../../../scripts/system.js';

const DEBIAN = '/usr/lib/postgresql';
const run = promisify(execFile);

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const initdb =
    versions.map((version) => join(DEBIAN, version, 'bin/initdb')).find(existsSync) ??
    findProgram('initdb');
  return initdb && dirname(realpathSync(initdb));
}

/** PostgreSQL refuses to run as root, so root runs it as nobody. */
async function ownerFor(folder) {
  if (!isRoot) return {};
  const idOf = async (flag) => Number((await run('id', [flag, 'nobody'])).stdout);
  const owner = { uid: await idOf('-u'), gid: await idOf('-g') };
  chownSync(folder, owner.uid, owner.gid);
  return owner;
}

/** Returns the folder of its programs. */
export function installPostgres() {
  const programs = findPrograms() ?? (installDebian('postgresql') && findPrograms());
  if (!programs) throw new Error('These tests need PostgreSQL: sudo apt-get install postgresql');
  return programs;
}

export async function startPostgres() {
  const programs = installPostgres();
  const folder = mkdtempSync(join(tmpdir(), 'arcade-postgres-'));
  const options = {
    cwd: folder,
    env: { ...process.env, HOME: folder },
    ...(await ownerFor(folder)),
  };
  const tool = (name, ...args) => run(join(programs, name), args, options);
  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories=''`;
  const control = (...args) =>
    tool('pg_ctl', '-D', 'data', '-l', 'log', '-o', settings, '-w', ...args);
  const urlOf = (name) => `postgres://arcade@127.0.0.1:${port}/${name}`;

  await tool(
    'initdb',
    '-D',
    'data',
    '-U',
    'arcade',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  );
  await control('start');
  let count = 0;
  return {
    tool,
    /** For other programs: its folder, and its user. */
    options,
    /** Makes an empty database, and returns its address. */
    async create() {
      const name = `test${++count}`;
      await tool('psql', urlOf('postgres'), '-c', `create database ${name}`);
      return urlOf(name);
    },
    /** With no checkpoint, so that the next start has to recover. */
    crash: () => control('stop', '-m', 'immediate'),
    start: () => control('start'),
    async remove() {
      await control('stop', '-m', 'immediate');
      rmSync(folder, { recursive: true });
    },
  };
}
