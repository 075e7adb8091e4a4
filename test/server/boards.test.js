import assert from 'node:assert/strict';
import { it } from 'node:test';
import { accepted, refused } from './support/client.js';
import { onBothDatabases } from './support/databases.js';
import { LADDER, scoring } from './support/games.js';
import { serveHere } from './support/instances.js';

onBothDatabases('a board', (database) => {
  async function open(test, plan) {
    const server = await serveHere(test, await database.create());
    await server.board(plan);
    return server;
  }

  it('lists each player’s best, best first, and of equal scores the earlier', async (t) => {
    const server = await open(t);
    server.clock.set('2027-01-05T10:00Z');
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => server.player(name));
    for (const [who, points] of [
      [ada, 3],
      [bo, 7],
      [cy, 9],
      [ada, 7],
      [cy, 2],
      [bo, 7],
    ])
      accepted(await who.score(points));
    assert.deepEqual(await server.table(), ['1 Cy 9', '2 Bo 7', '3 Ada 7']);
    assert.deepEqual((await server.request('GET', '/CUP/scores?limit=1')).body.scores, [
      { rank: 1, name: 'Cy', score: 9, date: '2027-01-05T10:00:00.000Z' },
    ]);
  });

  it('shows each post at once, on a page that others keep reading', async (t) => {
    const server = await open(t);
    const topTwo = async () => {
      const { scores, next } = accepted(await server.request('GET', '/cup/scores?limit=2'));
      return [...scores.map(({ name, score }) => `${name} ${score}`), next ? 'more' : 'end'].join();
    };
    let isReading = true;
    const reader = (async () => {
      while (isReading) await topTwo();
    })();
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => server.player(name));
    try {
      for (const [who, points, expected] of [
        [ada, 9, 'Ada 9,end'],
        [bo, 5, 'Ada 9,Bo 5,end'],
        [cy, 2, 'Ada 9,Bo 5,more'],
        [cy, 5, 'Ada 9,Bo 5,more'],
        [server.player('Bob', { key: bo.key }), 1, 'Ada 9,Bob 5,more'],
        [cy, 6, 'Ada 9,Cy 6,more'],
      ]) {
        accepted(await who.score(points));
        assert.equal(await topTwo(), expected);
      }
      accepted(await ada.withdraw());
      assert.equal(await topTwo(), 'Cy 6,Bob 5,end');
    } finally {
      isReading = false;
      await reader;
    }
  });

  it('pages by cursor, and gives a player the top ten and their neighbours', async (t) => {
    const server = await open(t);
    const players = [];
    for (let points = 25; points > 0; points--) {
      players.push(server.player(`P${points}`));
      accepted(await players.at(-1).score(points));
    }
    assert.deepEqual(
      await server.table('limit=7'),
      players.map((_, i) => `${i + 1} P${25 - i} ${25 - i}`),
    );
    assert.equal((await server.request('GET', '/cup/scores')).body.scores.length, 10);
    const beyondTen = async (rank) =>
      (await players[rank - 1].lobby()).standing.rows.slice(10).map((row) => row.rank);
    assert.deepEqual(await Promise.all([3, 10, 11, 20, 25].map(beyondTen)), [
      [],
      [11],
      [11, 12],
      [19, 20, 21],
      [24, 25],
    ]);
    const { own, players: count } = (await players[19].lobby()).standing;
    assert.deepEqual([own, count], [{ rank: 20, score: 6, name: 'P6', isHeld: false }, 25]);
  });

  it('starts a new period when a rule changes, and keeps the old one', async (t) => {
    const server = await open(t);
    const ada = server.player('Ada');
    accepted(await ada.score(5));
    const stale = await ada.deal();
    await server.board({ attributes: { theme: 'neon', goal: 3, label: 'Cup', MODE: 'Classic ' } });
    assert.deepEqual(await server.table(), ['1 Ada 5']);

    await server.board({ attributes: { moves: 20 } });
    assert.deepEqual(await server.table(), []);
    refused(await ada.post(stale, scoring(9, stale.seed)), 409, /rules of this board have changed/);
    accepted(await ada.score(2, { moves: 20 }));
    assert.deepEqual(
      [await server.table(), await server.table('period=1')],
      [['1 Ada 2'], ['1 Ada 5']],
    );
    const { periods } = accepted(await server.owner('GET', '/cup/periods'));
    assert.deepEqual(
      periods.map(({ key, attributes }) => [key, attributes.moves]),
      [
        ['2', '20'],
        ['1', undefined],
      ],
    );
  });

  for (const [reset, zone, first, last, next, key] of [
    // The clocks go forward on 14 March in New York, and back on 31 October in Paris.
    [
      'daily',
      'America/New_York',
      '2027-03-14T05:00Z',
      '2027-03-15T03:59Z',
      '2027-03-15T04:00Z',
      '2027-03-14',
    ],
    [
      'weekly',
      'Asia/Tokyo',
      '2026-12-27T15:00Z',
      '2027-01-03T14:59Z',
      '2027-01-03T15:00Z',
      '2026-12-28',
    ],
    [
      'monthly',
      'Europe/Paris',
      '2027-09-30T22:00Z',
      '2027-10-31T22:59Z',
      '2027-10-31T23:00Z',
      '2027-10-01',
    ],
  ]) {
    it(`resets ${reset} at midnight in ${zone}`, async (t) => {
      const server = await open(t, { reset, attributes: { 'time-zone': zone } });
      const scoreAt = async (moment, name, points) => {
        server.clock.set(moment);
        accepted(await server.player(name).score(points));
        return server.table();
      };
      await scoreAt(first, 'Ada', 5);
      assert.deepEqual(await scoreAt(last, 'Bo', 4), ['1 Ada 5', '2 Bo 4']);
      assert.deepEqual(await scoreAt(next, 'Cy', 1), ['1 Cy 1']);
      assert.deepEqual(await server.table(`period=1.${key}.${reset}`), ['1 Ada 5', '2 Bo 4']);
    });
  }

  it('takes scores only between opening and closing, and then keeps its last table', async (t) => {
    const server = await open(t, {
      reset: 'daily',
      opens: '2027-01-05T10:00+01:00',
      closes: '2027-01-05T18:00Z',
    });
    const ada = server.player('Ada');
    const stateAt = async (moment) => {
      server.clock.set(moment);
      const { state, deal } = await ada.lobby();
      return [state, !!deal];
    };
    assert.deepEqual(await stateAt('2027-01-05T08:59Z'), ['early', false]);
    assert.deepEqual(await stateAt('2027-01-05T09:00Z'), ['open', true]);
    accepted(await ada.score(4));
    const late = await ada.deal();
    accepted(await ada.register(late));
    assert.deepEqual(await stateAt('2027-01-05T18:00Z'), ['closed', false]);
    refused(await ada.post(late, scoring(9, late.seed)), 403, /closed at 2027-01-05T18:00/);
    server.clock.set('2027-02-01T00:00Z');
    assert.deepEqual(await server.table(), ['1 Ada 4']);
  });

  it('answers only the origins that it lists, however the owner typed them', async (t) => {
    const server = await open(t, { origins: ['Example.com', 'http://localhost:4000/blog/post/'] });
    const from = (Origin, path, more) =>
      server.request('GET', `/cup/${path}`, undefined, { Origin, ...more });
    for (const path of ['lobby', 'scores']) {
      for (const origin of ['https://example.com', 'http://localhost:4000'])
        accepted(await from(origin, path));
      accepted(await from(server.url, path, { 'Sec-Fetch-Site': 'same-origin' }));
      const answer = await from('https://example.com.example.org', path);
      refused(answer, 403, /does not list https:\/\/example.com.example.org/);
      assert.equal(answer.headers.get('access-control-allow-origin'), '*', 'the page can say why');
    }
    const deal = await server.player().deal();
    const stranger = server.player('Eve', { headers: { Origin: 'null' } });
    refused(await stranger.post(deal, scoring(3, deal.seed)), 403, /does not list null/);
  });

  it('counts colours as a browser does', async (t) => {
    const server = await open(t);
    for (const [colors, count] of [
      ['light blue, dark red, gold', 3],
      ['light blue red', 2],
      ['red, blurple, #0af, rgb(1 2 3), var(--Brand)', 4],
      ['green yellow', 2],
    ]) {
      await server.board({ game: 'smoot-shooter', attributes: { colors } });
      assert.equal((await server.player().lobby()).settings.colors, count, colors);
    }
  });

  it('names what is wrong with a plan, and keeps the board as it was', async (t) => {
    const server = await open(t);
    const game = 'color-blocks';
    for (const [plan, sentence] of [
      ['{"game":', /not complete JSON/],
      [{}, /"game" is missing/],
      [{ game: 'tetris' }, /no game "tetris". There are color-blocks/],
      [{ game, attributes: { size: [1] } }, /"attributes.size"/],
      [{ game, attributes: ['a'] }, /"attributes" takes names/],
      [{ game, reset: 'hourly' }, /"reset" takes one of never, daily/],
      [{ game, resets: 'daily' }, /"resets" is not something/],
      [{ game, opens: '01/05/2027' }, /"opens" takes a date and time with its zone/],
      [{ game, opens: '2027-02-30T10:00Z' }, /"opens" takes a date/],
      [
        { game, opens: '2027-02-03T10:00Z', closes: '2027-02-03T10:30+01:00' },
        /"closes" is not after/,
      ],
      [{ game, origins: ['*.example.com'] }, /"origins.0" takes the address of one site/],
      [{ game, attributes: { seed: 'daily', 'time-zone': 'local' } }, /cannot be local/],
      [{ game: 'bubble-stack', attributes: { mode: 'versus' } }, /duel between two people/],
    ]) {
      refused(await server.owner('PUT', '/cup', plan), 400, sentence);
    }
    refused(await server.owner('PUT', '/a%20b', { game }), 400, /"id" takes up to 64/);
    assert.deepEqual(accepted(await server.owner('GET', '/cup')).attributes, LADDER);
    const { warnings } = await server.board({ game, attributes: { size: 'huge', colrs: '3' } });
    assert.match(warnings.join(), /size="huge" is not valid.*Did you mean colors/);
    for (const query of ['limit=0', 'limit=101', 'limit=x', 'cursor=x', 'period=%00'])
      refused(
        await server.request('GET', `/cup/scores?${query}`),
        400,
        RegExp(query.split('=')[0]),
      );
    refused(await server.request('GET', '/other/scores'), 404, /no board "other"/);
  });

  it('goes with all that it had, and honours none of its tickets when made again', async (t) => {
    const server = await open(t);
    const ada = server.player('Ada');
    const deal = await ada.deal();
    accepted(await ada.post(deal, scoring(3, deal.seed)));
    accepted(await server.owner('DELETE', '/cup'));
    assert.equal((await server.board()).players, 0);
    refused(await ada.post(deal, scoring(3, deal.seed)), 400, /not dealt by this board/);
    assert.deepEqual(await server.table(), []);
  });
});
