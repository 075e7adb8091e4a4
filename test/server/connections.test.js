// The ways that the server reaches PostgreSQL: through PgBouncer, and over TLS.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import dns from 'node:dns/promises';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { sql } from 'kysely';
import { pino } from 'pino';
import { freePort, installDebian } from '../../scripts/system.js';
import { connect, openDatabase, settleUrl } from '../../src/server/store/database.ts';
import { findBoard } from '../../src/server/store/boards.ts';
import { waitFor } from '../support/wait.js';
import { accepted } from './support/client.js';
import { usePostgres } from './support/databases.js';
import { launch } from './support/instances.js';

const PGBOUNCER = '/usr/sbin/pgbouncer';

describe('PostgreSQL', () => {
  const postgres = usePostgres();
  const isReached = (url) =>
    postgres.tool('psql', url, '-c', 'select 1').then(
      () => true,
      () => false,
    );

  /** Returns the address of an empty database behind it. */
  async function startPgBouncer(test, mode) {
    assert.ok(existsSync(PGBOUNCER) || installDebian('pgbouncer'), 'This test needs PgBouncer');
    const url = new URL(await postgres.create());
    const port = await freePort();
    const settings = `[databases]
* = host=127.0.0.1 port=${url.port} user=arcade
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}`;
    writeFileSync(join(postgres.options.cwd, 'pgbouncer.ini'), settings);
    const pooler = spawn(PGBOUNCER, ['pgbouncer.ini'], { ...postgres.options, stdio: 'ignore' });
    test.after(() => pooler.kill('SIGKILL') && once(pooler, 'exit'));
    url.port = port;
    await waitFor('PgBouncer', () => isReached(url.href));
    return url.href;
  }

  for (const mode of ['session', 'transaction']) {
    it(`takes scores through PgBouncer in ${mode} mode`, async (t) => {
      const server = await launch(t, { DATABASE_URL: await startPgBouncer(t, mode) });
      await server.board();
      const answers = await Promise.all(
        Array.from({ length: 30 }, (_, index) => server.player().score(1 + index)),
      );
      answers.forEach(accepted);
      assert.equal((await server.table()).length, 30);
      assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
    });
  }

  it('keeps the plans of players’ statements where no pooler is between', async (t) => {
    const db = await openDatabase(await postgres.create(), pino());
    t.after(() => db.destroy());
    await findBoard(db, 'cup');
    assert.equal((await sql`select name from pg_prepared_statements`.execute(db)).rows.length, 1);
  });

  it('is reached without TLS only on a private network, or where the owner says so', async (t) => {
    const url = await postgres.create();
    assert.equal(await settleUrl(url), `${url}?sslmode=disable`);
    const socket = `postgres:///arcade?host=${postgres.options.cwd}`;
    assert.equal(await settleUrl(socket), socket);
    // The connection itself still goes to loopback.
    t.mock.method(dns, 'lookup', async () => [{ address: '192.0.2.1' }]);
    await assert.rejects(settleUrl(url), /not on a private network.* add sslmode=disable/);
    assert.equal(await settleUrl(`${url}?sslmode=disable`), `${url}?sslmode=disable`);
  });

  it('is reached with a self-signed certificate whenever psql reaches it', async (t) => {
    const url = await postgres.create();
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=elsewhere -keyout data/server.key -out data/server.crt';
    execFileSync('openssl', request.split(' '), { ...postgres.options, stdio: 'ignore' });
    await postgres.tool(
      'psql',
      url,
      '-c',
      'alter system set ssl = on',
      '-c',
      'select pg_reload_conf()',
    );
    await waitFor('TLS', () => isReached(`${url}?sslmode=require`));
    const root = `sslrootcert=${join(postgres.options.cwd, 'data/server.crt')}`;
    for (const [query, expected] of [
      ['sslmode=disable', 'plain'],
      ['sslmode=require', 'encrypted'],
      [`sslmode=verify-ca&${root}`, 'encrypted'],
      [`sslmode=verify-full&${root}`, 'refused'],
      ['sslmode=verify-full', 'refused'],
    ]) {
      const db = await connect(`${url}?${query}`, pino());
      const outcome = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`
        .execute(db)
        .then(
          ({ rows }) => (rows[0].ssl ? 'encrypted' : 'plain'),
          () => 'refused',
        );
      await db.destroy();
      assert.deepEqual(
        [outcome, await isReached(`${url}?${query}`)],
        [expected, expected !== 'refused'],
        query,
      );
    }
    const { output, stop } = await launch(t, { DATABASE_URL: url });
    // Those of the pool, and the one that listens for duels.
    const { stdout } = await postgres.tool(
      'psql',
      url,
      '-Atc',
      `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
        where datname = current_database() and application_name = ''`,
    );
    await stop('SIGTERM');
    assert.equal(stdout.trim(), 't');
    assert.deepEqual([output.errors, output.log.filter(({ level }) => level > 30)], ['', []]);
  });
});
