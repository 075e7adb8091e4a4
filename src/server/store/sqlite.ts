import { mkdirSync, realpathSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, Dialect, SqliteDialectConfig, SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';

/** `file:data/scores.db` starts from the working folder, and `file:///var/scores.db` from the root. */
export function pathOf(url: string): string {
  return url.startsWith('file://') ? fileURLToPath(url) : resolve(url.slice('file:'.length));
}

/**
 * Has a transaction on the disk before it returns. SQLite's own `synchronous = full` would do that
 * on the main thread, and hold up every other request for as long as the disk takes.
 */
class FlushingDriver extends SqliteDriver {
  #hasCommitted = false;

  constructor(
    config: SqliteDialectConfig,
    private readonly logPath: string,
  ) {
    super(config);
  }

  /** Statements run on the main thread, so waiting requests are let in between them. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    await nextTurn();
    return super.acquireConnection();
  }

  override async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await super.commitTransaction(connection);
    this.#hasCommitted = true;
  }

  override async releaseConnection(): Promise<void> {
    const isDue = this.#hasCommitted;
    this.#hasCommitted = false;
    await super.releaseConnection();
    if (!isDue) return;
    const log = await open(this.logPath, 'r+');
    await log.datasync().finally(() => log.close());
  }
}

export function sqliteDialect(url: string): Dialect {
  const path = pathOf(url);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = new Sqlite(path);
  file.exec(`pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = normal;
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
  const config = { database: { prepare: (text: string) => statements.memo(text), close } };
  const createDriver = (): SqliteDriver => new FlushingDriver(config, `${realpathSync(path)}-wal`);
  return Object.assign(new SqliteDialect(config), { createDriver });
}
