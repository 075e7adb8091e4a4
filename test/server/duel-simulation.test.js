import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { between, chance, createRandom, pick } from '../../src/core/random.ts';
import { Run } from '../../src/core/run.ts';
import { commandFor, moveOf } from '../../src/duel/rules.ts';
import { rulebookOf } from '../../src/games/rerun.ts';
import { recordingOf } from '../../src/recording/write.ts';
import { verify } from '../../src/verify.ts';
import { World } from './support/simulation.js';

const GAMES = [
  {},
  { rows: 7, pressure: 2 },
  { rows: 8, colors: 3 },
  { rows: 7, filled: 2, colors: 2, speed: 2 },
  { rows: 9, match: 2 },
  { time: 15 },
];

const boardOf = ({ grid, score }) => `${grid.cells.join('')} ${grid.ceiling} ${score}`;
const swapped = (winner) => winner && 3 - winner;

/** A dropped line, one that dies unnoticed, a reload, a pause, or a stall. */
function planFault(world, page, after) {
  const { random } = world;
  const length = chance(random, 0.1) ? between(random, 25_000, 40_000) : between(random, 200, 6000);
  const faults = {
    drop: [() => page.disconnect(), () => page.connect()],
    silent: [() => page.disconnect(false), () => page.connect()],
    reload: [() => page.disconnect(), () => (page.reload(), page.connect())],
    pause: [() => page.pause(true), () => page.pause(false)],
    stall: [() => (page.network.stalledUntil = world.now + length / 2), () => {}],
  };
  const [begin, end] = pick(random, Object.values(faults));
  world.after(after, begin);
  world.after(after + length, end);
  return after + length;
}

/** Notes each board as its page shows it, whenever something has happened on it. */
function watch(page) {
  const sightings = [];
  page.onHappening = ({ type, player }) => {
    const { run } = page;
    if (run.state.outcome || !['land', 'arrive', 'mend'].includes(type)) return;
    sightings.push({
      player,
      tick: run.ticks[player - 1],
      board: boardOf(run.state.wells[player - 1]),
    });
  };
  return sightings;
}

/** How many sightings differ from the server's game at the same tick. `seen` is by the server's seats. */
function countWrong({ match, room }, seen) {
  const { log, seed, state } = room.round.run;
  const run = new Run(match.rules, match.config, seed);
  let next = 0;
  const early = seen.filter(({ tick }) => tick < state.tick).sort((a, b) => a.tick - b.tick);
  return early.filter(({ player, tick, board }) => {
    for (; run.state.tick < tick; run.advance()) {
      for (; log[next]?.tick === run.state.tick; next++) {
        run.send(commandFor(run, moveOf(log[next]), log[next].player));
      }
    }
    return board !== boardOf(run.state.wells[player - 1]);
  }).length;
}

function assertAgreement({ room, pages }, note) {
  const truth = room.round.run.state;
  const { winner, reason } = truth.outcome;
  pages.forEach(({ run, scores, duellist }, index) => {
    const wells = index ? truth.wells.toReversed() : truth.wells;
    const own = index ? swapped(winner) : winner;
    const { state } = run;
    assert.deepEqual(
      [state.tick, state.outcome.reason, state.outcome.winner, state.wells.map(boardOf), scores],
      [truth.tick, reason, own, wells.map(boardOf), wells.map(({ score }) => score)],
      note,
    );
    assert.deepEqual(duellist.room.tally, [+(own === 1), +(own === 2)], note);
    // The page's own recording, with itself as player 1, comes to the same with no server.
    const checked = verify(recordingOf(rulebookOf('bubble-stack'), run));
    assert.deepEqual(
      [checked.reason, checked.won, checked.score],
      [reason, own === 1, wells[0].score],
      note,
    );
  });
}

describe('1,000 duels between bots, with delays of up to 400 ms each way', () => {
  it('end alike for both pages and the server, and on a line that holds nothing is ever taken back', (t) => {
    const counts = { faults: 0, sightings: 0 };
    for (let number = 0; number < 1000; number++) {
      const random = createRandom(`plan ${number}`);
      const skills = [1, 2].map(() => pick(random, ['skilled', 'casual']));
      const world = new World(`duel ${number}`, pick(random, GAMES), skills);
      for (const { network } of world.pages) {
        const delay = chance(random, 0.25) ? 400 : between(random, 0, 400);
        Object.assign(network, { delay, jitter: between(random, 0, delay) });
      }
      world.seat();
      const hasFaults = number % 2 === 1;
      for (const page of hasFaults ? world.pages : []) {
        for (let at = 0, left = between(random, 1, 3); left--; counts.faults++) {
          at = planFault(world, page, at + between(random, 1000, 9000));
        }
      }
      const [first, second] = world.pages.map(watch);
      world.playOut();

      const note = `duel ${number}`;
      assertAgreement(world, note);
      const { reason } = world.room.round.run.state.outcome;
      counts[reason] = (counts[reason] ?? 0) + 1;
      if (hasFaults) continue;
      const seen = [...first, ...second.map((it) => ({ ...it, player: swapped(it.player) }))];
      counts.sightings += seen.length;
      assert.equal(countWrong(world, seen), 0, note);
      for (const { run, heard } of world.pages) {
        assert.deepEqual([run.repairs, heard.filter(({ type }) => type === 'void')], [0, []], note);
      }
    }
    t.diagnostic(JSON.stringify(counts));
    for (const reason of ['cleared', 'overflow', 'time', 'quit']) assert.ok(counts[reason], reason);
  });
});
