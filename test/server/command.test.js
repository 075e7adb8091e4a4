import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { inRoot, packageJson } from '../../scripts/project.js';
import { temporaryFolder } from '../support/folders.js';
import { accepted } from './support/client.js';
import { launch, MAIN } from './support/instances.js';

const PART = `parts/${readdirSync(inRoot('dist/parts'))[0]}/shell.js`;

const tokenIn = (text) => /[\da-f]{48}/.exec(text)?.[0];
const statusWith = async (server, token) =>
  (await server.request('GET', '', undefined, { Authorization: `Bearer ${token}` })).status;

/** Every byte in the default data folder. */
const storedIn = (cwd) =>
  readdirSync(join(cwd, 'data'))
    .map((file) => readFileSync(join(cwd, 'data', file), 'latin1'))
    .join();

describe('the command', () => {
  it('makes a token at its first start, shows it once and keeps only a hash', async (t) => {
    const cwd = temporaryFolder(t);
    const start = () => launch(t, { ADMIN_TOKEN: '' }, { cwd });
    const first = await start();
    await first.stop('SIGINT');
    const token = tokenIn(first.output.errors);
    const second = await start();
    assert.equal(await statusWith(second, token), 200);
    await second.stop('SIGTERM');
    assert.equal(second.output.errors, '');
    assert.ok(!(storedIn(cwd) + JSON.stringify(first.output.log)).includes(token));

    const { stderr } = spawnSync(process.execPath, [MAIN, 'new-token'], { cwd, env: {} });
    const third = await start();
    assert.deepEqual(
      [await statusWith(third, token), await statusWith(third, tokenIn(stderr))],
      [401, 200],
    );
    await third.stop('SIGTERM');
  });

  it('sets no cookie, and keeps no address or key, in its data or its log', async (t) => {
    const cwd = temporaryFolder(t);
    const server = await launch(t, { TRUST_PROXY: '1' }, { cwd });
    await server.board();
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
        'POST /api/boards/:id/scores cup 201',
        'DELETE /api/boards/:id/me cup 200',
      ],
    );
    assert.doesNotMatch(
      JSON.stringify(requests),
      RegExp(`192.0.2.77|127.0.0.1|${ada.key}|Adalbert`),
    );
  });

  it('says in one line why it cannot start', async (t) => {
    const cwd = temporaryFolder(t);
    const running = await launch(t, {}, { cwd });
    for (const [env, args, sentence] of [
      [{ PORT: 'eighty' }, [], /PORT takes a number from 0 to 65535/],
      [{ DATABASE_URL: 'mysql://db' }, [], /DATABASE_URL begins with file: or postgres/],
      [{ TRUST_PROXY: 'yes' }, [], /TRUST_PROXY takes a number/],
      [{ PORT: new URL(running.url).port, ADMIN_TOKEN: 'x' }, [], /address already in use/],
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
    assert.deepEqual(caching(await get('parts/earlier/shell.js')), [404, null]);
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
