import { Kysely, sql } from 'kysely';
import type { Logger } from 'pino';
import { migrate } from './migrations.js';
import type { Database, Tables } from './schema.js';

export const isFile = (url: string): boolean => url.startsWith('file:');

/** Connects, with only the driver that it takes, and brings the tables up to date. */
export async function openDatabase(url: string, log: Logger): Promise<Database> {
  const dialect = isFile(url)
    ? (await import('./sqlite.js')).sqliteDialect(url)
    : (await import('./postgres.js')).postgresDialect(url, log);
  const db = new Kysely<Tables>({ dialect });
  await migrate(db);
  return db;
}

export function isAnswering(db: Database): Promise<boolean> {
  return sql`select 1`.execute(db).then(
    () => true,
    () => false,
  );
}

/** Writes a whole, consistent copy of a SQLite database, even while a server is using it. */
export async function copyInto(db: Database, path: string): Promise<void> {
  await sql`vacuum into ${path}`.execute(db);
}
