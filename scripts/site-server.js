// Under `npm start`, runs arcade-elements-server beside the site, with a board for the gallery.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inRoot } from './project.js';
import { ownerPage, serverScripts } from './server.js';
import { freePort } from './system.js';

const MODULE = 'virtual:server';
const USUAL_PORT = 8787;
const BOARD = { game: 'color-blocks', attributes: { size: '10x10', moves: '10' } };
const ID = 'gallery';

/** A build of its own: the whole one takes a while, and is done again after each edit. */
async function buildInto(folder) {
  await serverScripts(folder);
  await ownerPage(folder);
  symlinkSync(inRoot('dist'), join(folder, 'public/games'), 'junction');
}

function addressOf(child) {
  return new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error('it stopped')));
    createInterface(child.stdout).on('line', (line) => {
      const { level, msg, url } = JSON.parse(line);
      if (msg === 'listening') resolve(url);
      else if (level > 30) console.error(line);
    });
  });
}

async function start({ httpServer, config: { logger } }) {
  // Under node_modules, where its imports are found.
  mkdirSync(inRoot('node_modules/.cache'), { recursive: true });
  const folder = mkdtempSync(inRoot('node_modules/.cache/arcade-server-'));
  let child;
  const stop = () => {
    child?.kill();
    rmSync(folder, { recursive: true, force: true });
  };
  httpServer.once('close', stop);
  process.once('exit', stop);
  // By itself, Ctrl+C would end the process without either of those.
  process.once('SIGINT', () => process.exit(130));
  await buildInto(folder);

  const env = {
    PORT: String(await freePort(USUAL_PORT).catch(() => 0)),
    DATABASE_URL: `file:${inRoot('data/gallery.db')}`,
    ADMIN_TOKEN: randomBytes(12).toString('hex'),
    ...process.env,
    LOG_LEVEL: 'info',
  };
  child = spawn(process.execPath, [join(folder, 'main.js')], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url = await addressOf(child);
  const headers = { Authorization: `Bearer ${env.ADMIN_TOKEN}` };
  const board = `${url}/api/boards/${ID}`;
  const isThere = (await fetch(board, { headers })).ok;
  if (!isThere) await fetch(board, { method: 'PUT', headers, body: JSON.stringify(BOARD) });
  const token = process.env.ADMIN_TOKEN ? 'your ADMIN_TOKEN' : `the token ${env.ADMIN_TOKEN}`;
  logger.info(`  ➜  Boards:  ${url}/admin, with ${token}`);
  return url;
}

export function siteServer() {
  let address = null;
  return {
    name: 'site-server',
    configureServer(site) {
      address = start(site).catch(({ message }) => {
        site.config.logger.error(
          `The gallery has no shared table, as its server failed: ${message}`,
        );
        return null;
      });
    },
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      return `export const server = ${JSON.stringify(await address)};
        export const board = ${JSON.stringify({ id: ID, ...BOARD })};`;
    },
  };
}
