// Starts a new WordPress on loopback, with a database of its own in a temporary folder.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { inRoot } from '../../../scripts/project.js';
import { freePort } from '../../../scripts/system.js';
import { waitFor } from '../../support/wait.js';
import { installPrograms } from './releases.js';
import { createWorkspace } from './workspace.js';

export const PASSWORD = 'only-for-this-test';

const support = (file) => inRoot('test/wordpress/support', file);

export async function startWordPress(release) {
  await installPrograms();
  const source = release.folder();
  const workspace = createWorkspace();
  const { home } = workspace;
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
  const start = (program, ...args) => workspace.start(program, args, env);

  try {
    const database = ['--no-defaults', `--datadir=${home}/db`, `--user=${userInfo().username}`];
    run('mariadb-install-db', ...database, '--auth-root-authentication-method=normal');
    await start('mariadbd', ...database, '--skip-networking', `--socket=${socket}`);

    mkdirSync(join(root, 'wp-content/mu-plugins'), { recursive: true });
    run('sh', '-c', 'cp -rL "$0"/* "$1"', source, root);
    copyFileSync(support('wp-config.php'), join(root, 'wp-config.php'));
    copyFileSync(support('test-site.php'), join(root, 'wp-content/mu-plugins/test-site.php'));
    copyFileSync(join(root, 'wp-includes/images/w-logo-blue.png'), join(root, 'favicon.ico'));

    await waitFor('MariaDB', () => existsSync(socket));
    run('mariadb', '--no-defaults', `--socket=${socket}`, '-uroot', '-e', 'CREATE DATABASE site');
    run('php', support('install.php'), root);
    await start('php', '-d', 'opcache.enable_cli=1', '-S', host, '-t', root);
    await waitFor('PHP', () => fetch(`${origin}/wp-login.php`).catch(() => false));
  } catch (error) {
    await workspace.remove();
    throw error;
  }
  return {
    origin,
    stop: workspace.remove,
    phpLog: () => (existsSync(log) ? readFileSync(log, 'utf8') : ''),
  };
}
