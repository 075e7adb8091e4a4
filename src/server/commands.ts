import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import closeWithGrace from 'close-with-grace';
import type { Logger } from 'pino';
import type { Environment } from './environment.js';
import { markRestored } from './prizes/restore.js';
import { serve } from './serve.js';
import { connect, settleUrl } from './store/database.js';
import { isFile, pathOf } from './store/paths.js';
import type { Database } from './store/schema.js';
import { replaceToken } from './token.js';

interface Command {
  /** How many files it takes. */
  files: 0 | 1;
  run: (environment: Environment, log: Logger, file: string) => Promise<void>;
}

function showToken(token: string): void {
  console.error(`\nSign in at /admin with this token. It is shown only once.\n\n  ${token}\n`);
}

export async function start(environment: Environment, log: Logger): Promise<void> {
  const home = new URL('.', import.meta.url);
  const { url, close } = await serve(environment, {
    ...{ log, home, now: Date.now },
    // Docker, systemd and the like keep all that a service prints, perhaps for years.
    showToken: process.stderr.isTTY ? showToken : undefined,
  });
  // `npm run` passes on a Ctrl+C that the terminal has sent already, and twice means at once.
  closeWithGrace(
    { delay: 20_000, logger: false, onSecondSignal: () => {} },
    async ({ signal, err }) => {
      log[err ? 'error' : 'info']({ signal, stack: err?.stack }, 'stopping');
      await close();
      log.info('stopped');
    },
  );
  log.info({ url, admin: `${url}/admin` }, 'listening');
}

/** Only the server makes or migrates a database, so a command in the wrong place leaves nothing. */
async function withDatabase(
  url: string,
  log: Logger,
  work: (db: Database) => Promise<void>,
): Promise<void> {
  if (isFile(url) && !existsSync(pathOf(url)))
    throw new Error(`There is no database at ${pathOf(url)}.`);
  const db = await connect(await settleUrl(url), log);
  try {
    const tables = await db.introspection.getTables();
    if (!tables.some(({ name }) => name === 'boards'))
      throw new Error('The server has never used this database.');
    await work(db);
  } finally {
    await db.destroy();
  }
}

async function backUp({ DATABASE_URL }: Environment, log: Logger, file: string): Promise<void> {
  if (!isFile(DATABASE_URL)) throw new Error('Back up PostgreSQL with its own pg_dump.');
  (await import('./backup.js')).copyDatabase(pathOf(DATABASE_URL), resolve(file));
  log.info({ file }, 'backed up');
}

async function restore({ DATABASE_URL }: Environment, log: Logger, file: string): Promise<void> {
  if (!isFile(DATABASE_URL))
    throw new Error('Restore PostgreSQL with its own pg_restore, and then run pause-prizes.');
  (await import('./backup.js')).copyDatabase(resolve(file), pathOf(DATABASE_URL));
  log.info({ file }, 'restored');
}

async function pausePrizes({ DATABASE_URL }: Environment, log: Logger): Promise<void> {
  await withDatabase(DATABASE_URL, log, markRestored);
  log.info('prize codes are paused from the next start');
}

async function newToken({ DATABASE_URL, ADMIN_TOKEN }: Environment, log: Logger): Promise<void> {
  if (ADMIN_TOKEN) throw new Error('ADMIN_TOKEN is set, and is the token. Change or unset it.');
  await withDatabase(DATABASE_URL, log, async (db) => showToken(await replaceToken(db)));
}

export const commands = new Map<string, Command>([
  ['backup', { files: 1, run: backUp }],
  ['restore', { files: 1, run: restore }],
  ['pause-prizes', { files: 0, run: pausePrizes }],
  ['new-token', { files: 0, run: newToken }],
]);
