// A room's own rules, in pretended time.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Arbiter } from '../../src/duel/arbiter.ts';
import { GRACE_TICKS } from '../../src/protocol/duel.ts';
import { matchOf, World } from './support/simulation.js';

const MINUTE = 60_000;
const underWay = (attributes, skills) => new World('room', attributes, skills).seat().wait(4000);
const rivalOf = (page) => page.duellist.room.rival;
const voids = ({ heard }) => heard.filter(({ type }) => type === 'void').length;
const shotsOf = ({ room }, player) =>
  room.round.run.log.filter((entry) => entry.player === player && entry.type === 'fire');

describe('a player who is away', () => {
  const ways = {
    'a dropped line': [(page) => page.disconnect(), (page) => page.connect()],
    'a line that dies unnoticed': [(page) => page.disconnect(false), (page) => page.connect()],
    'a pause': [(page) => page.pause(true), (page) => page.pause(false)],
  };
  for (const [way, [leave, comeBack]] of Object.entries(ways)) {
    it(`by ${way} has 30 seconds, with the rival told and playing on, and then forfeits`, () => {
      const world = underWay();
      const [ada, grace] = world.pages;
      leave(ada);
      world.wait(29_000);
      assert.equal(rivalOf(grace).presence, 'away');
      assert.equal(grace.run.send({ type: 'fire' }), undefined);
      comeBack(ada);
      world.wait(5000);
      assert.deepEqual([rivalOf(grace).presence, shotsOf(world, 2).length], ['here', 1]);

      leave(ada);
      world.until(() => rivalOf(grace).presence === 'away').wait(29_500);
      assert.equal(grace.run.state.outcome, null);
      world.wait(1000);
      assert.deepEqual(grace.run.state.outcome, { reason: 'quit', won: true, winner: 1 });
      comeBack(ada);
      assert.deepEqual(world.playOut().pages[0].run.state.outcome, {
        reason: 'quit',
        won: false,
        winner: 2,
      });
    });
  }
});

describe('the server’s clock', () => {
  it('voids a shot that is dated too early or too late, and the page takes it back', () => {
    const world = underWay().wait(5000);
    const [ada] = world.pages;
    const [now] = ada.run.ticks;
    ada.send({ type: 'play', through: now + 60, moves: [[now + 60, 'fire']] });
    world.wait(1000);
    const before = ada.run.snapshot();
    ada.network.stalledUntil = world.now + 1800;
    ada.run.send({ type: 'fire' });
    world.wait(1500);
    assert.notDeepEqual(ada.run.snapshot(), before);
    world.wait(3000);
    assert.deepEqual([voids(ada), shotsOf(world, 1), ada.run.snapshot()], [2, [], before]);
  });

  it('runs for a page that holds its own clock back', () => {
    const world = underWay({ time: 10 });
    const [ada, grace] = world.pages;
    const { send } = ada;
    ada.send = (said) => send.call(ada, said.type === 'play' ? { ...said, through: 60 } : said);
    world.wait(5000);
    assert.ok(grace.run.ticks[0] - grace.run.ticks[1] < GRACE_TICKS + 30);
    assert.equal(world.wait(6000).room.round.run.state.outcome.reason, 'time');
  });

  it('takes every shot from a page that is a second and a half away, which sees each at once', () => {
    const world = new World('far', {});
    const [ada] = world.pages;
    ada.network.delay = 1500;
    world.seat().wait(5000);
    for (let shot = 0; shot < 3; shot++) {
      ada.run.send({ type: 'fire' });
      assert.ok(ada.run.snapshot().flying);
      world.wait(2000);
    }
    assert.deepEqual([voids(ada), shotsOf(world.wait(2000), 1).length], [0, 3]);
  });
});

describe('a room', () => {
  it('lets a page command only its own seat, and nothing in the countdown', () => {
    const world = new World('seat', {}).seat();
    const [, grace] = world.pages;
    assert.ok(grace.run.send({ type: 'fire' }));
    world.wait(4000);
    assert.equal(grace.run.send({ type: 'fire', player: 2 }), 'seat');
    grace.run.send({ type: 'fire' });
    world.wait(1000);
    assert.deepEqual([shotsOf(world, 1).length, shotsOf(world, 2).length], [0, 1]);
  });

  it('favours neither seat when both clear in one tick', () => {
    const shot = [[5, 'fire']];
    const arbiter = new Arbiter(matchOf({ board: '...RR...', ammo: 'R' }), 'tie', [shot, shot]);
    arbiter.playTo(100);
    assert.deepEqual(arbiter.run.state.outcome, { reason: 'cleared', won: false });
  });

  it('deals a rematch once both have asked, and keeps the tally', () => {
    const world = underWay({ rows: 7 }, ['perfect', null]).playOut();
    const [ada, grace] = world.pages;
    const { seed } = ada.run;
    ada.duellist.askForRematch();
    assert.deepEqual(world.wait(5000).pages[1].duellist.room.rematch, [false, true]);
    assert.equal(ada.run.seed, seed);
    grace.duellist.askForRematch();
    world.until(() => grace.run.seed !== seed).playOut();
    assert.deepEqual(
      [ada.duellist.room.tally, grace.duellist.room.tally],
      [
        [2, 0],
        [0, 2],
      ],
    );
  });

  it('waits for a host who has left to send the link', () => {
    const world = new World('host', {});
    const [ada, grace] = world.pages;
    ada.connect();
    world.wait(1000);
    ada.disconnect();
    world.wait(10 * MINUTE);
    grace.connect();
    world.wait(MINUTE);
    assert.deepEqual([rivalOf(grace).presence, grace.run], ['away', undefined]);
    ada.connect();
    assert.ok(world.wait(1000).pages.every(({ run }) => run));
  });

  it('is freed when nobody comes, nobody plays, nobody asks for a rematch, or both have gone', () => {
    const minutesOf = (world) => Math.round(world.until(() => world.room.isClosed).now / MINUTE);
    const lonely = new World('lonely', {});
    lonely.pages[0].connect();
    const deserted = underWay();
    for (const page of deserted.pages) page.disconnect(false);
    assert.deepEqual(
      [lonely, underWay(), underWay({ time: 5 }), deserted].map(minutesOf),
      [15, 30, 5, 1],
    );
  });
});
