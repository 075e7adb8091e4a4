#!/usr/bin/env node
// The command `arcade-elements-server`.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import closeWithGrace from 'close-with-grace';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import { readEnvironment, type Environment } from './environment.js';
import { serve } from './serve.js';
import { copyInto, isFile, openDatabase } from './store/database.js';
import { replaceToken } from './token.js';

const USAGE = `arcade-elements-server              serves the boards, the owner's page and the games
arcade-elements-server backup FILE  copies the SQLite database, even while it is being served
arcade-elements-server new-token    replaces the owner's token, from the next start

It reads PORT, HOST, DATABASE_URL and ADMIN_TOKEN. README.md has the rest.`;

/** On standard error, apart from the log, which may be kept for years. */
function showToken(token: string): void {
  console.error(`\nSign in at /admin with this token. It is shown only once.\n\n  ${token}\n`);
}

async function start(environment: Environment, log: Logger): Promise<void> {
  const home = new URL('.', import.meta.url);
  const { url, close } = await serve(environment, { log, home, now: Date.now, showToken });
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

async function backUp({ DATABASE_URL }: Environment, log: Logger, file: string): Promise<void> {
  if (!isFile(DATABASE_URL)) throw new Error('Back up PostgreSQL with its own pg_dump.');
  const source = (await import('./store/sqlite.js')).pathOf(DATABASE_URL);
  if (!existsSync(source)) throw new Error(`There is no database at ${source}.`);
  if (existsSync(file)) throw new Error(`${file} exists already, and is left as it is.`);
  const db = await openDatabase(DATABASE_URL, log);
  await copyInto(db, resolve(file));
  await db.destroy();
  log.info({ file }, 'backed up');
}

async function renewToken({ DATABASE_URL }: Environment, log: Logger): Promise<void> {
  const db = await openDatabase(DATABASE_URL, log);
  showToken((await replaceToken(db))!);
  await db.destroy();
}

async function run([command, file]: string[]): Promise<void> {
  const environment = readEnvironment(process.env);
  const options = { level: environment.LOG_LEVEL, timestamp: stdTimeFunctions.isoTime };
  const log = pino(options, destination({ sync: true }));
  if (command === undefined) return start(environment, log);
  if (command === 'backup' && file) return backUp(environment, log, file);
  if (command === 'new-token') return renewToken(environment, log);
  console.log(USAGE);
  process.exitCode = /^(--help|-h|help)$/.test(command) ? 0 : 2;
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(`arcade-elements-server: ${message || code}`);
  process.exit(1);
}
