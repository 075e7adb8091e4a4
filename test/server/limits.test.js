import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { Addresses } from '../../src/server/routes/addresses.ts';
import { record } from '../bots/record.js';
import { waitFor } from '../support/wait.js';
import { accepted, refused } from './support/client.js';
import { useSqlite } from './support/databases.js';
import { altered, CROWDED, idling, playLadder, scoring } from './support/games.js';
import { serveHere } from './support/instances.js';

describe('limits', () => {
  const database = useSqlite();
  async function open(test, variables, plan) {
    const server = await serveHere(test, await database.create(), variables);
    await server.board(plan);
    return server;
  }
  const lobbyFrom = async (server, address) =>
    (await server.request('GET', '/cup/lobby', undefined, { 'X-Forwarded-For': address })).status;

  it('let a class of 60 behind one address each play five games at once', async (t) => {
    const server = await open(t);
    const pupil = async (_, index) => {
      const player = server.player(`Pupil ${index}`);
      for (let points = 1; points <= 5; points++) {
        const deal = await player.deal();
        accepted(await player.register(deal));
        accepted(await player.post(deal, scoring(points, deal.seed)));
      }
    };
    await Promise.all(Array.from({ length: 60 }, pupil));
    assert.equal(
      (await server.table('limit=100')).at(-1).replace(/Pupil \d+/, 'Pupil'),
      '60 Pupil 5',
    );
  });

  it('refuse a large request before it has been sent', async (t) => {
    const server = await open(t);
    for (const [headers, start] of [
      [{ 'Content-Length': 1e9 }, '{'],
      [{}, ' '.repeat(2_600_000)],
    ]) {
      const sending = request(`${server.url}/api/boards/cup/scores`, {
        method: 'POST',
        headers: { ...headers, 'Arcade-Player': randomUUID() },
      });
      sending.on('error', () => {}).write(start);
      const [response] = await once(sending, 'response');
      refused(
        { status: response.statusCode, body: await json(response) },
        413,
        /larger than 2,500 kB/,
      );
      sending.destroy();
    }
  });

  it('slow one player without slowing their neighbour', async (t) => {
    const server = await open(t);
    const eager = server.player();
    const deal = await eager.deal();
    for (let count = 0; count < 60; count++) accepted(await eager.register(deal));
    const answer = await eager.register(deal);
    refused(answer, 429, /Try again in \d+ seconds/);
    assert.ok(Number(answer.headers.get('retry-after')) > 0);
    accepted(await server.player().score(1));
  });

  it('believe a proxy’s header unless told not to, and only the proxy’s part', async (t) => {
    const threeAMinute = { RATE_FACTOR: '0.001' };
    const statuses = async (server, ...addresses) => {
      const all = [];
      for (const address of addresses) all.push(await lobbyFrom(server, address));
      return all;
    };
    const [a, b, c, d] = [1, 2, 3, 4].map((host) => `192.0.2.${host}`);
    const direct = await open(t, { ...threeAMinute, TRUST_PROXY: '0' });
    assert.deepEqual(await statuses(direct, a, b, c, d), [200, 200, 200, 429]);
    for (const TRUST_PROXY of ['1', '']) {
      const proxied = await open(t, { ...threeAMinute, TRUST_PROXY });
      assert.deepEqual(
        await statuses(proxied, a, `${b}, ${a}`, `${c}, ${a}`, `${d}, ${a}`, b),
        [200, 200, 200, 429, 200],
      );
    }
  });

  it('believe by default only a private peer, and only while it always sends the header', () => {
    const addresses = new Addresses(undefined);
    const from = (remoteAddress, hop) =>
      addresses.of({ socket: { remoteAddress }, headers: hop ? { 'x-forwarded-for': hop } : {} });
    assert.equal(from('198.51.100.1', '192.0.2.1'), '198.51.100.1');
    assert.equal(from('198.51.100.1'), '198.51.100.1');
    for (const peer of ['127.0.0.1', '::1', '::ffff:172.18.0.2'])
      assert.equal(from(peer, '192.0.2.1'), '192.0.2.1');
    assert.equal(from('127.0.0.1'), '127.0.0.1');
    assert.equal(from('127.0.0.1', '192.0.2.1'), '127.0.0.1');
  });

  it('count an IPv6 address by its /64, and any address without its port', async (t) => {
    const server = await open(t, { RATE_FACTOR: '0.001', TRUST_PROXY: '1' });
    for (const spellings of [
      [
        '2001:db8:0:1::1',
        '2001:DB8:0:1:a:b:c:d',
        '[2001:db8::1:0:0:0:9]:443',
        '2001:0db8:0000:0001::',
      ],
      ['2001:db8:0:2::1', '2001:db8:0:2::2', '2001:db8:0:2::3', '2001:db8:0:2::4'],
      ['192.0.2.1', '192.0.2.1:5001', '::ffff:192.0.2.1', '::ffff:c000:201'],
      ['::ffff:192.0.2.2', '192.0.2.2', '192.0.2.2', '192.0.2.2'],
    ]) {
      const statuses = [];
      for (const address of spellings) statuses.push(await lobbyFrom(server, address));
      assert.deepEqual(statuses, [200, 200, 200, 429], spellings[0]);
    }
  });

  /** Sends the start of a post, and never its end. */
  function beginPost(server, headers) {
    const sending = request(`${server.url}/api/boards/cup/scores`, {
      method: 'POST',
      headers: { 'Arcade-Player': randomUUID(), ...headers },
    });
    sending.on('error', () => {}).write('{');
    const answer = new Promise((resolve) =>
      sending.on('response', async (response) =>
        resolve({ status: response.statusCode, body: await json(response) }),
      ),
    );
    return { answer, cancel: () => sending.destroy() };
  }

  it('check the rate before any of a body is read', async (t) => {
    const server = await open(t, { RATE_FACTOR: '0.001' });
    for (let count = 0; count < 2; count++) accepted(await server.player().withdraw());
    const { answer, cancel } = beginPost(server);
    refused(await answer, 429, /Too many requests/);
    cancel();
  });

  it('hold few large bodies at once, and take an ordinary post meanwhile', async (t) => {
    const server = await open(t, { TRUST_PROXY: '1' });
    const posts = [];
    const firstAnswerTo = (...addresses) => {
      const begun = addresses.map((address) =>
        beginPost(server, { 'Content-Length': 2_400_000, 'X-Forwarded-For': address }),
      );
      posts.push(...begun);
      return Promise.race(begun.map(({ answer }) => answer));
    };
    refused(await firstAnswerTo('192.0.2.1', '192.0.2.1'), 429, /Too much is being sent/);
    refused(
      await firstAnswerTo('192.0.2.2', '192.0.2.3', '192.0.2.4', '192.0.2.5'),
      503,
      /Too many long games/,
    );
    accepted(await server.player('', { headers: { 'X-Forwarded-For': '192.0.2.1' } }).score(1));
    for (const { cancel } of posts) cancel();
    await waitFor('room', async () => (await postLongest(server)).status === 201);
  });

  it('refuse JSON that is nested deeply, wherever it is', async (t) => {
    const server = await open(t);
    const nested = '['.repeat(100_000) + ']'.repeat(100_000);
    const player = server.player();
    const { ticket, seed } = await player.deal();
    const post = (body) =>
      server.request('POST', '/cup/scores', body, { 'Arcade-Player': player.key });
    refused(await post(`{"ticket":${nested}}`), 400, /nested too deeply/);
    refused(await server.owner('PUT', '/cup', `{"game":${nested}}`), 400, /nested too deeply/);
    const withSetting = (json) => JSON.stringify(scoring(1, seed)).replace('"classic"', json);
    refused(
      await post({ ticket, recording: withSetting(nested) }),
      422,
      /"settings" is missing or of the wrong kind/,
    );
    refused(
      await post({ ticket, recording: withSetting(`[${'[],'.repeat(300_000)}0]`) }),
      422,
      /more than 200,000/,
    );
  });

  it('give one ticket one place in the queue of checks', async (t) => {
    const server = await open(
      t,
      { WORKERS: '1', CHECK_QUEUE: '2' },
      { game: 'fuzz-ball', attributes: CROWDED },
    );
    const [eve, ada] = [server.player(), server.player()];
    const [deal, own] = [await eve.deal(), await ada.deal()];
    server.clock.pass(3600);
    const answers = await Promise.all([
      ...Array.from({ length: 20 }, () => eve.post(deal, idling(deal.seed, 120))),
      ada.post(own, idling(own.seed, 1)),
    ]);
    refused(answers.pop(), 422, /has not ended/);
    assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([422, 429]));
  });

  it('turn away wrong tokens, and never the owner who shares their address', async (t) => {
    const server = await open(t);
    const guess = (token) =>
      server.request('GET', '', undefined, { Authorization: `Bearer ${token}` });
    for (let count = 0; count < 20; count++) refused(await guess(count), 401, /not the owner’s/);
    refused(await guess('another'), 429, /Too many/);
    accepted(await server.owner('GET', ''));
  });

  /** A game of Zuma Spiral that takes a while to check, and the means to post it afresh. */
  async function openSlowGame(test, variables) {
    const attributes = { time: 120, seed: 'slow' };
    const server = await open(test, variables, { game: 'zuma-spiral', attributes });
    const { recording } = await record('zuma-spiral', attributes, { seed: 'slow', seconds: 120 });
    const players = [1, 2, 3, 4, 5, 6].map(() => server.player());
    const deals = await Promise.all(players.map((player) => player.deal()));
    server.clock.pass(120);
    return players.map((player, index) => () => player.post(deals[index], recording));
  }

  it('end a check that takes too long', async (t) => {
    const [post] = await openSlowGame(t, { CHECK_SECONDS: '0.001' });
    refused(await post(), 422, /takes too long to check/);
  });

  it('turn away what the queue has no room for, and take it later', async (t) => {
    const posts = await openSlowGame(t, { WORKERS: '1', CHECK_QUEUE: '1' });
    const answers = await Promise.all(posts.map((post) => post()));
    const turnedAway = answers.findIndex(({ status }) => status !== 201);
    refused(answers[turnedAway], 503, /waiting to be checked/);
    accepted(await posts[turnedAway]());
  });

  /** Nearly as large as a recording may be. An undo before the first move does nothing. */
  async function postLongest(server) {
    const player = server.player();
    const deal = await player.deal();
    const short = playLadder([], deal.seed);
    const { commands: ending } = scoring(1, deal.seed);
    const commands = [...Array(170_000).fill([1, 'undo']), ...ending];
    server.clock.pass(4000);
    return player.post(deal, altered(short, { commands, ticks: 170_001 }));
  }

  it('leave room to check a recording of nearly 2 MB', async (t) => {
    assert.equal(accepted(await postLongest(await open(t))).score, 1);
  });

  it('end a check that takes too much memory, and go on', async (t) => {
    const server = await open(t, { CHECK_MEGABYTES: '16', WORKERS: '1' });
    refused(await postLongest(server), 422, /too much memory/);
    accepted(await server.player().score(1));
  });
});
