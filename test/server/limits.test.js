import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { record } from '../bots/record.js';
import { accepted, refused } from './support/client.js';
import { useSqlite } from './support/databases.js';
import { altered, playLadder, scoring } from './support/games.js';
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
      const sending = request(`${server.url}/api/boards/cup/scores`, { method: 'POST', headers });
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

  it('believe a proxy’s header only when told to, and then only the proxy’s part', async (t) => {
    const threeAMinute = { RATE_FACTOR: '0.001' };
    const statuses = async (server, ...addresses) => {
      const all = [];
      for (const address of addresses) all.push(await lobbyFrom(server, address));
      return all;
    };
    const [a, b, c, d] = [1, 2, 3, 4].map((host) => `192.0.2.${host}`);
    assert.deepEqual(await statuses(await open(t, threeAMinute), a, b, c, d), [200, 200, 200, 429]);
    const proxied = await open(t, { ...threeAMinute, TRUST_PROXY: '1' });
    assert.deepEqual(
      await statuses(proxied, a, `${b}, ${a}`, `${c}, ${a}`, `${d}, ${a}`, b),
      [200, 200, 200, 429, 200],
    );
  });

  it('stop tokens from being guessed', async (t) => {
    const server = await open(t);
    const guess = (token) =>
      server.request('GET', '', undefined, { Authorization: `Bearer ${token}` });
    for (let count = 0; count < 20; count++) refused(await guess(count), 401, /not the owner’s/);
    refused(await server.owner('GET', ''), 429, /Too many/);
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
