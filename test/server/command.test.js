import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { inRoot, packageJson } from '../../scripts/project.js';
import { temporaryFolder } from '../support/folders.js';
import { waitFor } from '../support/wait.js';
import { accepted, TOKEN } from './support/client.js';
import { launch, MAIN } from './support/instances.js';

const PART = `parts/${readdirSync(inRoot('dist/parts'))[0]}/core.js`;

const tokenIn = (text) => /[\da-f]{48}/.exec(text)?.[0];
const statusWith = async (server, token) =>
  (await server.request('GET', '', undefined, { Authorization: `Bearer ${token}` })).status;

/** Every byte in the default data folder. */
const storedIn = (cwd) =>
  readdirSync(join(cwd, 'data'))
    .map((file) => readFileSync(join(cwd, 'data', file), 'latin1'))
    .join();

const command = (cwd, line) =>
  spawnSync(process.execPath, [MAIN, ...line.split(' ')], { cwd, env: {}, encoding: 'utf8' });

describe('the command', () => {
  it('shows a token in a terminal, once, and keeps only a hash', async (t) => {
    const cwd = temporaryFolder(t);
    async function startInTerminal() {
      const env = { PATH: process.env.PATH, PORT: '0', NODE: process.execPath, MAIN };
      const terminal = spawn('script', ['-qfc', 'exec "$NODE" "$MAIN"', '/dev/null'], { cwd, env });
      t.after(() => terminal.kill('SIGKILL'));
      let screen = '';
      terminal.stdout.on('data', (text) => (screen += text));
      await waitFor('the server', () => screen.includes('listening'));
      terminal.stdin.write('\x03');
      await once(terminal, 'close');
      return screen;
    }
    const token = tokenIn(await startInTerminal());
    assert.equal(tokenIn(await startInTerminal()), undefined);
    const server = await launch(t, { ADMIN_TOKEN: '' }, { cwd });
    assert.equal(await statusWith(server, token), 200);
    await server.stop('SIGTERM');
    assert.ok(!storedIn(cwd).includes(token));
  });

  it('prints no token into a log, and takes a new one without a restart', async (t) => {
    const cwd = temporaryFolder(t);
    const server = await launch(t, { ADMIN_TOKEN: '', RATE_FACTOR: '1000' }, { cwd });
    assert.match(server.output.log[0].msg, /no token yet: run .* new-token/);
    assert.equal(await statusWith(server, TOKEN), 401);
    async function newToken() {
      const token = tokenIn(command(cwd, 'new-token').stderr);
      await waitFor('the new token', async () => (await statusWith(server, token)) === 200);
      return token;
    }
    const first = await newToken();
    await newToken();
    assert.equal(await statusWith(server, first), 401);
    await server.stop('SIGTERM');
    assert.equal(tokenIn(JSON.stringify(server.output)), undefined);
  });

  it('sets no cookie, and keeps no address or key, in its data or its log', async (t) => {
    const cwd = temporaryFolder(t);
    const server = await launch(t, { TRUST_PROXY: '1' }, { cwd });
    await server.board({ attributes: { goal: 3 } });
    accepted(await server.owner('POST', '/cup/prizes', { codes: 'TEA-1' }));
    const ada = server.player('Adalbert', { headers: { 'X-Forwarded-For': '192.0.2.77' } });
    const answer = await ada.score(3);
    assert.deepEqual([answer.status, answer.headers.get('set-cookie')], [201, null]);
    assert.match(storedIn(cwd), /Adalbert/);
    assert.doesNotMatch(storedIn(cwd), RegExp(`192.0.2.77|127.0.0.1|${ada.key}`));
    accepted(await ada.withdraw());
    await server.stop('SIGTERM');
    assert.doesNotMatch(storedIn(cwd), /Adalbert/);

    const requests = server.output.log.filter(({ msg }) => msg === 'request');
    assert.deepEqual(
      requests.map(({ method, route, board, status }) => [method, route, board, status].join(' ')),
      [
        'PUT /api/boards/:id cup 200',
        'POST /api/boards/:id/prizes cup 200',
        'POST /api/boards/:id/scores cup 201',
        'DELETE /api/boards/:id/me cup 200',
      ],
    );
    assert.doesNotMatch(
      JSON.stringify(requests),
      RegExp(`192.0.2.77|127.0.0.1|${ada.key}|Adalbert`),
    );
  });

  it('has recipes for proxies that log no address either', () => {
    const nginx = /```nginx[^`]+/.exec(readFileSync(inRoot('docs/server.md'), 'utf8'))[0];
    assert.deepEqual(nginx.match(/\w+_log .*/g), ['access_log off;', 'error_log /dev/null;']);
    assert.match(readFileSync(inRoot('compose.yaml'), 'utf8'), /request delete/);
  });

  it('has no removed name in any file, as soon as it has answered', async (t) => {
    const cwd = temporaryFolder(t);
    const server = await launch(t, {}, { cwd });
    await server.board({ holdNames: true });
    const players = Array.from({ length: 120 }, (_, index) => server.player(`Name ${index}.`));
    for (const [index, player] of players.entries()) accepted(await player.score(1 + (index % 9)));
    const namesStored = () => new Set(storedIn(cwd).match(/Name \d+\./g));
    assert.equal(namesStored().size, 120);

    for (const player of players.slice(0, 60)) accepted(await player.withdraw());
    assert.equal(namesStored().size, 60);
    const [{ player, name }] = await server.entries();
    accepted(await server.owner('PATCH', `/cup/names/${player}`, { name, approved: false }));
    assert.deepEqual([namesStored().size, namesStored().has(name)], [59, false]);
    accepted(await server.owner('DELETE', '/cup'));
    assert.equal(namesStored().size, 0);
    await server.stop('SIGKILL');
  });

  it('changes nothing when asked for help, misused, or run in the wrong folder', async (t) => {
    const [cwd, elsewhere] = [temporaryFolder(t), temporaryFolder(t)];
    await (await launch(t, { ADMIN_TOKEN: '' }, { cwd })).stop('SIGTERM');
    const before = storedIn(cwd);
    for (const [line, status, sentence] of [
      ['new-token --help', 0, /^Usage/],
      ['backup --help', 0, /^Usage/],
      ['restore -h', 0, /^Usage/],
      ['backup', 2, /backup takes one file/],
      ['backup one two', 2, /backup takes one file/],
      ['backup --force', 2, /Unknown option '--force'/],
      ['new-token now', 2, /new-token takes no argument/],
      ['--port=80', 2, /Unknown option '--port'/],
      ['serve', 2, /no command "serve"/],
    ]) {
      for (const folder of [cwd, elsewhere]) {
        const result = command(folder, line);
        assert.match(result.stdout + result.stderr, sentence);
        assert.equal(result.status, status, line);
      }
    }
    for (const line of ['new-token', 'pause-prizes', 'backup copy.db', 'restore copy.db'])
      assert.match(command(elsewhere, line).stderr, /There is no database at/);
    assert.deepEqual([readdirSync(cwd), readdirSync(elsewhere)], [['data'], []]);
    assert.ok(storedIn(cwd) === before);
  });

  it('keeps its data, a backup and what is restored from other users', async (t) => {
    const [cwd, elsewhere] = [temporaryFolder(t), temporaryFolder(t)];
    const modeOf = (...path) => (statSync(join(...path)).mode & 0o777).toString(8);
    const modesIn = (folder) =>
      ['', 'arcade-elements.db'].map((file) => modeOf(folder, 'data', file));
    const server = await launch(t, {}, { cwd });
    assert.deepEqual(
      [...modesIn(cwd), modeOf(cwd, 'data/arcade-elements.db-wal')],
      ['700', '600', '600'],
    );
    assert.equal(command(cwd, 'backup monday.db').status, 0);
    assert.equal(modeOf(cwd, 'monday.db'), '600');
    assert.match(command(cwd, 'restore monday.db').stderr, /exists already/);
    assert.equal(command(elsewhere, `restore ${join(cwd, 'monday.db')}`).status, 0);
    assert.deepEqual(modesIn(elsewhere), ['700', '600']);
    await server.stop('SIGTERM');
  });

  it('leaves no file of a backup that failed', async (t) => {
    const cwd = temporaryFolder(t);
    await (await launch(t, {}, { cwd })).stop('SIGTERM');
    const onFullDisk = ['--fsize=40000', process.execPath, MAIN, 'backup', 'monday.db'];
    const { status, stderr } = spawnSync('prlimit', onFullDisk, { cwd, encoding: 'utf8' });
    assert.match(stderr, /disk/);
    assert.deepEqual([status, readdirSync(cwd)], [1, ['data']]);
  });

  it('says in one line why it cannot start', async (t) => {
    const cwd = temporaryFolder(t);
    const running = await launch(t, {}, { cwd });
    for (const [env, args, sentence] of [
      [{ PORT: 'eighty' }, [], /PORT takes a number from 0 to 65535/],
      [{ DATABASE_URL: 'mysql://db' }, [], /DATABASE_URL begins with file: or postgres/],
      [{ TRUST_PROXY: 'yes' }, [], /TRUST_PROXY takes a number/],
      [{ PORT: new URL(running.url).port, ADMIN_TOKEN: TOKEN }, [], /address already in use/],
      [{ ADMIN_TOKEN: 'a' }, [], /ADMIN_TOKEN takes at least 16/],
      [{ ADMIN_TOKEN: 'a'.repeat(40) }, [], /ADMIN_TOKEN takes at least 16 varied/],
      [{ ADMIN_TOKEN: TOKEN }, ['new-token'], /ADMIN_TOKEN is set/],
      [{ DATABASE_URL: 'file:missing.db' }, ['backup', 'copy.db'], /no database at .*missing.db/],
      [{}, ['backup', 'data/arcade-elements.db'], /exists already/],
    ]) {
      const { status, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
        cwd,
        env,
        encoding: 'utf8',
      });
      assert.match(stderr, sentence);
      assert.deepEqual([status, stderr.trim().split('\n').length], [1, 1]);
    }
    await running.stop('SIGTERM');
  });

  it('lets browsers keep the parts for good, and has them ask after the loader', async (t) => {
    const server = await launch(t);
    const get = (path, headers) => fetch(`${server.url}/${path}`, { headers });
    const caching = ({ status, headers }) => [status, headers.get('cache-control')];
    assert.deepEqual(caching(await get(PART)), [200, 'max-age=31536000, immutable']);
    assert.deepEqual(caching(await get('parts/earlier/core.js')), [404, null]);
    const loader = await get('loader.js');
    assert.deepEqual(caching(loader), [200, 'no-cache']);
    const askAfter = async (tag) => caching(await get('loader.js', { 'if-none-match': tag }));
    assert.deepEqual(await askAfter(loader.headers.get('etag')), [304, 'no-cache']);
    assert.deepEqual(await askAfter('"earlier"'), [200, 'no-cache']);
    await server.stop('SIGTERM');
  });

  it('runs from its packed package, outside the checkout, with the games and the owner’s page', async (t) => {
    const cwd = temporaryFolder(t);
    const npm = (...args) => execFileSync('npm', args, { cwd, stdio: 'pipe' });
    writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
    npm('pack', inRoot('dist-server'));
    npm(
      'install',
      '--no-audit',
      '--no-fund',
      `./arcade-elements-server-${packageJson.version}.tgz`,
    );
    const server = await launch(
      t,
      {},
      { cwd, command: [join(cwd, 'node_modules/.bin/arcade-elements-server')] },
    );
    await server.board();
    accepted(await server.player('Ada').score(3));
    assert.deepEqual(await server.table(), ['1 Ada 3']);

    const get = (path) => fetch(server.url + path);
    for (const file of [
      'loader.js',
      PART,
      'fuzz-ball.js',
      'locales/de.js',
      'embed.html',
      'esm/verify.js',
    ])
      assert.equal(
        await (await get(`/${file}`)).text(),
        readFileSync(inRoot('dist', file), 'utf8'),
      );
    const page = await (await get('/')).text();
    for (const [, file] of page.matchAll(/(?:src|href)="([^"]+)"/g))
      assert.ok((await get(`/${file}`)).ok, file);
    assert.equal((await get('/healthz')).status, 200);
    for (const path of [
      '/main.js',
      '/package.json',
      '/..%2f..%2fmain.js',
      '/admin/..%2f..%2fmain.js',
      '/api/other',
    ])
      assert.match((await (await get(path)).json()).error, /nothing at this address/, path);
    await server.stop('SIGTERM');
    assert.deepEqual(Object.keys(packageJson.dependencies), ['lit']);
  });
});
