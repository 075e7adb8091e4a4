import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';

/** `file:data/scores.db` starts from the working folder, and `file:///var/scores.db` from the root. */
export function pathOf(url: string): string {
  return url.startsWith('file://') ? fileURLToPath(url) : resolve(url.slice('file:'.length));
}

export function sqliteDialect(url: string): Dialect {
  const path = pathOf(url);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = new Sqlite(path);
  // FULL has each commit on the disk before it is acknowledged.
  file.exec(`pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full;
    pragma foreign_keys = on; pragma secure_delete = on`);
  // A statement's memory is freed only by the garbage collector, which cannot see how much it is.
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => file.prepare(text),
  });
  const close = (): void => {
    // Closing waits for the statements to be collected, and would leave data outside the one file.
    file.exec('pragma wal_checkpoint(truncate)');
    file.close();
  };
  return new SqliteDialect({ database: { prepare: (text) => statements.memo(text), close } });
}
