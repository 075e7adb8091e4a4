import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pino } from 'pino';
import { connect } from '../../src/server/store/database.ts';
import { addPause } from '../../src/server/store/prizes.ts';
import { sweep } from '../../src/server/sweep.ts';
import { accepted, refused, TOKEN } from './support/client.js';
import { onBothDatabases } from './support/databases.js';
import { SHOP_EXPORT } from './support/exports.js';
import { LADDER } from './support/games.js';
import { serveHere } from './support/instances.js';

const HOUR = 3600;
const codesUpTo = (count) => Array.from({ length: count }, (_, index) => `TEA-${index}`);
const resultIn = ({ standing: { prize, isPrizeHeld, isPrizeOwed } }) =>
  [prize, isPrizeHeld && 'held', isPrizeOwed && 'owed'].filter(Boolean).join() || 'none';
const resultsOf = (players) =>
  Promise.all(players.map(async ({ lobby }) => resultIn(await lobby())));

onBothDatabases('prize codes', (database) => {
  async function open(test, codes, plan, variables = { TRUST_PROXY: '1' }) {
    const url = await database.create();
    const server = await serveHere(test, url, variables);
    server.clock.set('2099-01-05T12:00Z');
    await server.board({ attributes: { goal: 2 }, ...plan });
    const owner = async (method, path, body) =>
      accepted(await server.owner(method, `/cup${path}`, body));
    if (codes) await owner('POST', '/prizes', { codes });
    /** A new player wins. `result` is their code, `held`, `owed` or `none`. */
    async function win(name, address = '192.0.2.1') {
      const player = server.player(name, { headers: { 'X-Forwarded-For': address } });
      return { ...player, result: resultIn(accepted(await player.score(2))) };
    }
    const waiting = async () => (await owner('GET', '/claims')).claims;
    const decide = (claims, approved) =>
      server.owner('PATCH', '/cup/claims', {
        players: claims.map(({ player }) => player),
        approved,
      });
    return { url, server, owner, win, waiting, decide };
  }

  it('go to three winners at one address, however many arrive at once', async (t) => {
    const { owner, win } = await open(t, codesUpTo(200));
    const winners = await Promise.all(
      codesUpTo(30).map((_, index) => win('Eve', `2001:db8::${index}`)),
    );
    assert.equal(winners.filter(({ result }) => result === 'held').length, 27);
    assert.match((await win('Ada', '2001:db8:0:1::1')).result, /TEA/);
    const { prizes, claims, codesPerAddress } = await owner('GET', '');
    assert.deepEqual([prizes, claims, codesPerAddress], [{ left: 196, given: 4 }, 27, 3]);
  });

  it('count an address for a day, as a hash that differs from board to board', async (t) => {
    const { url, server, win } = await open(t, codesUpTo(5), { codesPerAddress: 1 });
    assert.match((await win()).result, /TEA/);
    accepted(
      await server.owner('PUT', '/other', {
        game: 'color-blocks',
        attributes: { ...LADDER, goal: 2 },
      }),
    );
    accepted(await server.owner('POST', '/other/prizes', { codes: 'CAKE-1' }));
    accepted(
      await server
        .player('', { board: 'other', headers: { 'X-Forwarded-For': '192.0.2.1' } })
        .score(2),
    );
    const db = await connect(url, pino());
    t.after(() => db.destroy());
    const hashes = async () => {
      await sweep(db, server.clock.now);
      return new Set(
        (await db.selectFrom('prize_addresses').select('hash').execute()).map(({ hash }) => hash),
      );
    };
    server.clock.pass(24 * HOUR - 1);
    assert.deepEqual([(await win()).result, (await hashes()).size], ['held', 2]);
    server.clock.pass(1);
    assert.equal((await hashes()).size, 0);
    assert.match((await win()).result, /TEA/);
  });

  it('reach the waiting winners whom the owner approves, once each', async (t) => {
    const { server, owner, win, waiting, decide } = await open(t, codesUpTo(2), {
      codesPerAddress: 0,
    });
    const winners = [];
    for (const name of ['Ada', 'Bo', 'Cy', 'Gone', 'Blocked']) {
      winners.push(await win(name));
      server.clock.pass(1);
    }
    accepted(await winners[3].withdraw());
    await owner('PATCH', `/players/${(await waiting()).at(-1).player}`, { blocked: true });
    const claims = await waiting();
    assert.deepEqual(
      claims.map(({ name, score }) => `${name} ${score}`),
      ['Ada 2', 'Bo 2', 'Cy 2'],
    );
    refused(await decide(claims, true), 400, /not enough unused codes/);
    assert.deepEqual(await waiting(), claims);

    accepted(await decide([claims[2]], false));
    for (let again = 0; again < 2; again++) accepted(await decide(claims, true));
    const standings = await Promise.all(
      winners.slice(0, 3).map(async ({ lobby }) => (await lobby()).standing),
    );
    assert.deepEqual(standings.map(({ prize }) => prize).sort(), ['TEA-0', 'TEA-1', null]);
    assert.ok(standings.every(({ isPrizeHeld }) => !isPrizeHeld));
    assert.equal(standings[2].prize, null);
  });

  it('stay declined until the owner undoes that', async (t) => {
    const { server, owner, win, waiting, decide } = await open(t, codesUpTo(3), {
      codesPerAddress: 1,
    });
    await win('Ada');
    const eve = await win('Eve');
    accepted(await decide(await waiting(), false));
    for (const hours of [0, 24]) {
      server.clock.pass(hours * HOUR);
      assert.equal(resultIn(accepted(await eve.score(3))), 'none');
    }
    assert.equal((await eve.lobby()).prizeGoal, null);
    await owner('POST', '/decisions/undo', (await owner('GET', '/decisions')).decisions[0]);
    assert.deepEqual(await resultsOf([eve]), ['held']);
  });

  it('are owed once they have run out, and paid in order, whatever the period', async (t) => {
    const { server, owner, win } = await open(t, ['TEA-0'], { reset: 'daily' });
    const winners = [];
    for (const name of ['Ada', 'Bo', 'Cy', 'Dee']) {
      winners.push(await win(name));
      server.clock.pass(1);
    }
    assert.deepEqual(
      winners.map(({ result }) => result),
      ['TEA-0', 'owed', 'owed', 'held'],
    );
    server.clock.pass(48 * HOUR);
    assert.equal(resultIn(accepted(await winners[1].score(3))), 'owed');
    accepted(await winners[2].withdraw());
    assert.equal((await owner('GET', '')).debts, 2);

    assert.deepEqual(await owner('POST', '/prizes', { codes: 'TEA-1' }), { left: 0, given: 2 });
    assert.deepEqual(await resultsOf(winners), ['TEA-0', 'TEA-1', 'owed', 'held']);
    await Promise.all(['TEA-2', 'TEA-2'].map((codes) => owner('POST', '/prizes', { codes })));
    await owner('POST', '/prizes', { codes: 'TEA-3' });
    assert.deepEqual(await resultsOf(winners), ['TEA-0', 'TEA-1', 'TEA-2', 'held']);
    const { prizes, debts } = await owner('GET', '');
    assert.deepEqual([prizes, debts], [{ left: 1, given: 3 }, 0]);
  });

  it('are not owed by a board that has none', async (t) => {
    const { owner, win } = await open(t);
    assert.deepEqual([(await win()).result, (await owner('GET', '')).debts], ['none', 0]);
  });

  it('that are owed wait for the end of a block, or of a pause', async (t) => {
    const { url, server, owner, win } = await open(t, ['TEA-0']);
    await win('Ada');
    const winners = [await win('Bo'), await win('Cy')];
    const { player } = (await server.entries()).find(({ name }) => name === 'Bo');
    await owner('PATCH', `/players/${player}`, { blocked: true });
    assert.equal((await owner('GET', '')).debts, 1);
    const db = await connect(url, pino());
    t.after(() => db.destroy());
    await addPause(db, 'cup');
    await owner('POST', '/prizes', { codes: 'TEA-1' });
    assert.deepEqual(await resultsOf(winners), ['owed', 'owed']);
    await owner('POST', '/prizes/resume');
    await owner('POST', '/prizes', { codes: 'TEA-2' });
    assert.deepEqual(await resultsOf(winners), ['owed', 'TEA-1']);
    await owner('PATCH', `/players/${player}`, { blocked: false });
    assert.deepEqual(await resultsOf(winners), ['TEA-2', 'TEA-1']);
  });

  it('have no limit where the owner says so, and refuse a limit that is no count', async (t) => {
    const { server, win } = await open(t, codesUpTo(5), { codesPerAddress: null });
    for (let count = 0; count < 5; count++) assert.match((await win()).result, /TEA/);
    for (const codesPerAddress of [-1, 1.5, 'many'])
      refused(
        await server.owner('PUT', '/cup', { game: 'fuzz-ball', codesPerAddress }),
        400,
        /"codesPerAddress" takes a whole number/,
      );
  });

  it('come from the right column of a shop’s export, or not at all', async (t) => {
    const { server, owner } = await open(t, SHOP_EXPORT);
    refused(
      await server.owner('POST', '/cup/prizes', { codes: 'A1,B7\nA2,B8' }),
      400,
      /not clear which column/,
    );
    refused(
      await server.owner('POST', '/cup/prizes', { codes: codesUpTo(10_001) }),
      413,
      /at most 10,000/,
    );
    assert.deepEqual(
      (await owner('GET', '/prizes')).prizes.map(({ code }) => code),
      ['SPRING-A1B2', 'SPRING-C3D4', 'SPRING-E5F6'],
    );
  });

  it('are all listed and exported, also once their holder’s entry has gone', async (t) => {
    const { owner, win } = await open(t, ['=1+1']);
    const gone = await win('Gone');
    await owner('POST', '/prizes', { codes: ['A, "B"'] });
    await win('=Ada');
    await owner('POST', '/prizes', { codes: codesUpTo(1200) });
    accepted(await gone.withdraw());
    const [head, ...rows] = (await owner('GET', '/prizes.csv')).trimEnd().split('\r\n');
    assert.deepEqual([head, rows.length], ['\ufeffcode,status,date,name,player', 1202]);
    assert.deepEqual(
      rows.slice(0, 3).map((row) => row.replace(/[\da-f]{32}$/, 'player')),
      [
        "'=1+1,given,2099-01-05T12:00:00.000Z,,player",
        `"A, ""B""",given,2099-01-05T12:00:00.000Z,'=Ada,player`,
        'TEA-0,unused,,,',
      ],
    );
    const first = await owner('GET', '/prizes?given=true&limit=1');
    const second = await owner(
      'GET',
      `/prizes?given=true&cursor=${encodeURIComponent(first.next)}`,
    );
    assert.deepEqual([second.prizes.map(({ name }) => name), second.next], [['=Ada'], null]);
  });

  it('can be taken back, and then go to nobody', async (t) => {
    const { server, owner, win } = await open(t, 'TEA-1');
    const ada = await win('Ada');
    await owner('POST', '/prizes', { codes: 'TEA-2\nTEA-3' });
    for (const code of ['TEA-1', 'TEA-2']) await owner('POST', '/prizes/revoke', { code });
    refused(
      await server.owner('POST', '/cup/prizes/revoke', { code: 'TEA-2' }),
      404,
      /no such code/,
    );
    await owner('POST', '/prizes', { codes: 'TEA-1' });
    assert.deepEqual(
      [accepted(await ada.score(3)).standing.prize, (await ada.lobby()).prizeGoal],
      [null, null],
    );
    assert.deepEqual([(await win()).result, (await win()).result], ['TEA-3', 'owed']);
    const [{ code, status, name }] = (await owner('GET', '/prizes')).prizes;
    assert.deepEqual([code, status, name], ['TEA-1', 'revoked', 'Ada']);
  });

  it('come with a warning where a proxy makes all visitors one address', async (t) => {
    const warningsOf = async ({ server }, headers) =>
      accepted(
        await server.request('GET', '', undefined, {
          Authorization: `Bearer ${TOKEN}`,
          ...headers,
        }),
      ).warnings;
    const [trusting, unaware] = [await open(t), await open(t, '', {}, { TRUST_PROXY: '0' })];
    assert.deepEqual(await warningsOf(unaware), []);
    assert.match((await warningsOf(unaware, { 'X-Real-IP': '192.0.2.1' }))[0], /set TRUST_PROXY/);
    for (const { win } of [trusting, unaware]) await win();
    assert.deepEqual(
      [(await warningsOf(trusting)).length, (await warningsOf(unaware)).length],
      [0, 1],
    );

    const unset = await open(t, '', {}, {});
    const countThrough = async (hops) =>
      (await warningsOf(unset, { 'X-Forwarded-For': hops })).length;
    await unset.win();
    assert.equal(await countThrough('192.0.2.1'), 0);
    assert.equal(await countThrough('192.0.2.1, 192.0.2.2'), 1);
    await unset.server.player().lobby();
    assert.equal(await countThrough('192.0.2.1'), 1);
  });

  it('go to winners at different addresses behind a proxy, with no setting', async (t) => {
    const { win } = await open(t, codesUpTo(5), {}, {});
    for (const [host, code] of codesUpTo(5).entries())
      assert.equal((await win('', `192.0.2.${host}`)).result, code);
  });
});
