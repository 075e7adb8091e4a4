import { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { migrate } from './migrations.js';
import { isFile, pathOf } from './paths.js';
import type { Database, Tables } from './schema.js';

/** The address with its use of TLS settled, so that every connection of a process is alike. */
export async function settleUrl(url: string): Promise<string> {
  return isFile(url) ? url : (await import('./postgres.js')).withSslMode(url);
}

/** Connects, with only the driver that it takes. The tables are left as they are. */
export async function connect(url: string, log: Logger): Promise<Database> {
  const dialect = isFile(url)
    ? (await import('./sqlite.js')).sqliteDialect(pathOf(url))
    : (await import('./postgres.js')).postgresDialect(url, log);
  return new Kysely<Tables>({ dialect });
}

/** Connects, and brings the tables up to date. */
export async function openDatabase(url: string, log: Logger): Promise<Database> {
  const db = await connect(url, log);
  await migrate(db).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  return db;
}
