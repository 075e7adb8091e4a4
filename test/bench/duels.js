// How many duels the built server carries, and what it adds to a message's way from player to rival.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_MS } from '../../src/duel/rules.ts';
import { launch, MAIN } from '../server/support/instances.js';
import { helloOf, socketTo } from '../server/support/sockets.js';
import { printTable, quantile } from './measure.js';

const COUNTS = [250, 375, 500];
const WARM_UP_MS = 6000;
/** Full garbage collections are rare and set the 99th percentile, so a short spell may miss them. */
const MEASURED_MS = 40_000;
const REPORT_MS = 250;
/** A report with an aim four times a second, and a shot every second and a half. */
const SHOT_CHANCE = 1 / 6;
const HELLO = helloOf();

/** Plays at random, and asks for a rematch at each end. */
class Bot {
  /** When each report that the rival has yet to get was sent. */
  sent = new Map();
  rival;
  #startsAt;
  #timer;

  constructor(server, tally, code) {
    this.tally = tally;
    this.socket = socketTo(server);
    this.socket.on('upgrade', ({ socket }) => (this.stream = socket));
    this.socket.on('open', () => this.#send({ ...HELLO, key: randomUUID(), code }));
    this.seated = new Promise((resolve) => {
      this.socket.on('message', (data) => this.#hear(JSON.parse(data), resolve));
    }).then((own) => (this.#send({ type: 'presence', isHere: true }), own));
    this.#reportAt(performance.now() + Math.random() * REPORT_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.socket.terminate();
  }

  #send(message) {
    this.socket.send(JSON.stringify(message));
  }

  #hear(message, seated) {
    const { type, through } = message;
    if (type === 'rival' && this.rival.sent.has(through)) {
      this.tally.delays.push(performance.now() - this.rival.sent.get(through));
      this.rival.sent.delete(through);
    } else if (type === 'room') seated(message.code);
    else if (type === 'beat') this.#send(message);
    else if (type === 'round') {
      this.#startsAt = message.verdict ? undefined : performance.now() - message.now * TICK_MS;
      this.sent.clear();
      if (message.verdict) this.#send({ type: 'rematch' });
    } else if (type !== 'rival') this.tally.refused++;
  }

  /** Each keeps its own beat, as players do. Intervals would fall into step after any stall. */
  #reportAt(time) {
    this.#timer = setTimeout(() => {
      this.#report();
      this.#reportAt(time + REPORT_MS);
    }, time - performance.now());
  }

  #report() {
    if (this.#startsAt === undefined) return;
    const through = Math.max(0, Math.floor((performance.now() - this.#startsAt) / TICK_MS));
    const aim = [through, 'aim', 3000 + Math.floor(Math.random() * 12_000)];
    const moves = Math.random() < SHOT_CHANCE ? [aim, [through, 'fire']] : [aim];
    if (through) this.sent.set(through, performance.now());
    this.#send({ type: 'play', through, moves: through ? moves : [] });
  }
}

/** Of all its threads, in seconds. Linux counts in hundredths. */
function processorTime(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

const megabytesOf = (pid) =>
  /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1000;

async function measure(server, bots, tally) {
  const bytes = (way) => bots.reduce((sum, { stream }) => sum + stream[way], 0);
  const read = () => [
    performance.now() / 1000,
    processorTime(server.pid),
    bytes('bytesWritten'),
    bytes('bytesRead'),
  ];
  await sleep(WARM_UP_MS);
  tally.delays = [];
  const before = read();
  await sleep(MEASURED_MS);
  const [seconds, busy, up, down] = read().map((value, index) => value - before[index]);
  return [
    bots.length / 2,
    ...[0.5, 0.99].map((share) => quantile(tally.delays, share).toFixed(1)),
    `${Math.round((100 * busy) / seconds)}%`,
    Math.round(megabytesOf(server.pid)),
    ...[up, down].map((total) => Math.round(total / seconds / bots.length)),
    tally.refused,
  ];
}

export async function duels() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-duels-'));
  const variables = { DATABASE_URL: `file:${join(folder, 'duels.db')}`, RATE_FACTOR: '1000' };
  const command = ['taskset', '-c', '0', process.execPath, MAIN];
  const server = await launch({ after() {} }, variables, { command });
  const [bots, rows, tally] = [[], [], { delays: [], refused: 0 }];
  for (const count of COUNTS) {
    while (bots.length < 2 * count) {
      const host = new Bot(server, tally);
      const guest = new Bot(server, tally, await host.seated);
      [host.rival, guest.rival] = [guest, host];
      await guest.seated;
      bots.push(host, guest);
    }
    rows.push(await measure(server, bots, tally));
  }
  for (const bot of bots) bot.stop();
  await server.stop('SIGTERM');
  rmSync(folder, { recursive: true });
  const head = ['Duels', 'Median, ms', '99th percentile, ms', 'Of one core', 'MB'];
  printTable('Duels', [...head, 'Bytes a second up', 'Down', 'Refused or voided'], rows);
}
