// Starts a new WordPress on loopback, with a database of its own in a temporary folder.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { inRoot } from '../../../scripts/project.js';
import { installPrograms } from './releases.js';

export const PASSWORD = 'only-for-this-test';

const support = (file) => inRoot('test/wordpress/support', file);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function waitFor(what, isReady) {
  const deadline = Date.now() + 120_000;
  while (!(await isReady())) {
    assert.ok(Date.now() < deadline, `${what} never started`);
    await pause(50);
  }
}

export async function startWordPress(release) {
  await installPrograms();
  const source = release.folder();
  const home = mkdtempSync(join(tmpdir(), 'arcade-wordpress-'));
  const [root, socket, log] = ['site', 'db.sock', 'php.log'].map((name) => join(home, name));
  const host = `127.0.0.1:${process.env.WORDPRESS_PORT ?? (await freePort())}`;
  const origin = `http://${host}`;
  const env = {
    ...process.env,
    PATH: `${process.env.PATH}:/usr/sbin`,
    PHP_CLI_SERVER_WORKERS: '4',
    SITE_HOST: host,
    SITE_SOCKET: socket,
    SITE_LOG: log,
    SITE_PASSWORD: PASSWORD,
  };
  const run = (program, ...args) => execFileSync(program, args, { env, cwd: home, stdio: 'pipe' });

  // Each gets a process group, so that PHP's workers end with it.
  const children = [];
  const start = (program, ...args) =>
    children.push(spawn(program, args, { env, stdio: 'ignore', detached: true }).on('error', stop));
  function stop() {
    for (const { pid, exitCode } of children.splice(0)) {
      if (pid && exitCode === null) process.kill(-pid, 'SIGKILL');
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  try {
    const database = ['--no-defaults', `--datadir=${home}/db`, `--user=${userInfo().username}`];
    run('mariadb-install-db', ...database, '--auth-root-authentication-method=normal');
    start('mariadbd', ...database, '--skip-networking', `--socket=${socket}`);

    mkdirSync(join(root, 'wp-content/mu-plugins'), { recursive: true });
    run('sh', '-c', 'cp -rL "$0"/* "$1"', source, root);
    copyFileSync(support('wp-config.php'), join(root, 'wp-config.php'));
    copyFileSync(support('test-site.php'), join(root, 'wp-content/mu-plugins/test-site.php'));
    copyFileSync(join(root, 'wp-includes/images/w-logo-blue.png'), join(root, 'favicon.ico'));

    await waitFor('MariaDB', () => existsSync(socket));
    run('mariadb', '--no-defaults', `--socket=${socket}`, '-uroot', '-e', 'CREATE DATABASE site');
    run('php', support('install.php'), root);
    start('php', '-d', 'opcache.enable_cli=1', '-S', host, '-t', root);
    await waitFor('PHP', () => fetch(`${origin}/wp-login.php`).catch(() => false));
  } catch (error) {
    stop();
    throw error;
  }
  return { origin, root, stop, phpLog: () => (existsSync(log) ? readFileSync(log, 'utf8') : '') };
}
