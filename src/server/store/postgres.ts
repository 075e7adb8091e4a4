import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { nameOf } from './prepared.js';

/** PostgreSQL keeps the plan of a statement that has a name. */
function naming(client: pg.PoolClient): PostgresPoolClient {
  const query = (text: string, values: unknown[]): Promise<unknown> =>
    client.query({ name: nameOf(text), text, values });
  return { query, release: () => client.release() } as PostgresPoolClient;
}

export function postgresDialect(url: string, log: Logger): Dialect {
  // Every bigint here is a safe integer.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    query_timeout: 60_000,
    keepAlive: true,
    // An instance that freezes must not keep a board locked for the others.
    idle_in_transaction_session_timeout: 10_000,
  });
  // Unheard, a lost connection would end the process. The pool makes a new one by itself.
  const report = ({ message }: Error): void => log.warn({ reason: message }, 'connection lost');
  pool.on('error', () => {}).on('connect', (client) => client.on('error', report));
  const connect = async (): Promise<PostgresPoolClient> => naming(await pool.connect());
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
