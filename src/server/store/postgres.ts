import dns from 'node:dns/promises';
import { CompiledQuery, PostgresDialect, PostgresDriver } from 'kysely';
import type { DatabaseConnection, Dialect, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { isPrivate } from '../private-network.js';
import { nameOf } from './prepared.js';

const withParameter = (url: string, parameter: string): string =>
  `${url}${url.includes('?') ? '&' : '?'}${parameter}`;

export function connectionOptions(url: string): pg.ClientConfig {
  return {
    // Has `sslmode` mean what it does to psql and pg_dump.
    connectionString: withParameter(url, 'uselibpqcompat=true'),
    connectionTimeoutMillis: 5000,
    keepAlive: true,
  };
}

/** It has none, or its pg_hba.conf has no line for it. */
const refusesTls = ({ message, code }: Error & { code?: string }): boolean =>
  message.includes('does not support SSL') || code === '28000';

/**
 * Settles an address that says nothing of TLS. As psql does, it takes TLS where that is offered,
 * which the driver would not. It goes without only on a private network.
 */
export async function withSslMode(url: string): Promise<string> {
  if (/[?&]ssl(mode|cert|key|rootcert|negotiation)?=/.test(url) || process.env.PGSSLMODE)
    return url;
  const encrypted = withParameter(url, 'sslmode=require');
  const client = new pg.Client(connectionOptions(encrypted)).on('error', () => {});
  const { host } = client;
  if (host.startsWith('/')) return url;
  try {
    await client.connect();
    return encrypted;
  } catch (error) {
    if (!refusesTls(error as Error)) throw error;
    const found = await dns.lookup(host, { all: true });
    if (found.every(({ address }) => isPrivate(address)))
      return withParameter(url, 'sslmode=disable');
    throw new Error(
      `${host} is not on a private network, and refused TLS: ${(error as Error).message}. To do without, add sslmode=disable to DATABASE_URL.`,
      { cause: error },
    );
  } finally {
    await client.end();
  }
}

/** Connections that reach PostgreSQL itself. A pooler cannot be relied on to keep a named statement. */
const direct = new WeakSet<pg.ClientBase>();

/** A pooler greets a client with a process id of its own making. */
async function noteIfDirect(client: pg.ClientBase & { processID?: number }): Promise<void> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  if (rows[0]!.pid === client.processID) direct.add(client);
}

/** A connection on which a statement has failed is closed, since it may be dead or still busy. */
function borrow(client: pg.PoolClient): PostgresPoolClient {
  let hasFailed = false;
  const query = (text: string, values: unknown[]): Promise<unknown> =>
    // PostgreSQL keeps the plan of a statement that has a name.
    client
      .query({ name: direct.has(client) ? nameOf(text) : undefined, text, values })
      .catch((error: unknown) => {
        hasFailed = true;
        throw error;
      });
  return { query, release: () => client.release(hasFailed) } as PostgresPoolClient;
}

class Driver extends PostgresDriver {
  /** An instance that freezes must not keep a board locked. PgBouncer refuses this at start-up. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(`begin; set local idle_in_transaction_session_timeout = '10s'`),
    );
  }
}

export function postgresDialect(url: string, log: Logger): Dialect {
  // Every bigint here is a safe integer.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const report = ({ message }: Error): void => log.warn({ reason: message }, 'connection lost');
  const pool = new pg.Pool({
    ...connectionOptions(url),
    query_timeout: 60_000,
    // Unheard, a lost connection would end the process. The pool makes a new one by itself.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does wait for it.
    onConnect: (client) => noteIfDirect(client.on('error', report)),
  }).on('error', () => {});
  const connect = async (): Promise<PostgresPoolClient> => borrow(await pool.connect());
  const config = { pool: { connect, end: () => pool.end() } };
  return Object.assign(new PostgresDialect(config), { createDriver: () => new Driver(config) });
}
