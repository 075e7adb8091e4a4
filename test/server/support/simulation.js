// A room and two bots on a network with delay, jitter and breaks, all in pretended time.
import { between, chance, createRandom, fraction, pick } from '../../../src/core/random.ts';
import { Duellist } from '../../../src/duel/duellist.ts';
import { Room } from '../../../src/duel/room.ts';
import { rules } from '../../../src/games/bubble-stack/rules.ts';
import { settings } from '../../../src/games/bubble-stack/settings.ts';
import { readSettings } from '../../../src/settings/read.ts';
import { createBot } from '../../bots/hex.js';

export const FRAME_MS = 50;
const FRAME_TICKS = 3;
const SWEEP_MS = 200;

export function matchOf(attributes = {}) {
  const all = { opponent: 'online', server: 'localhost', ...attributes };
  const given = Object.entries(all).map(([name, value]) => [name, { attribute: name, value }]);
  return { rules, config: readSettings(settings, new Map(given)).config };
}

/** One direction of a connection. Like TCP, it keeps order, so one slow message holds up the rest. */
class Pipe {
  #queue = [];

  constructor(world, network) {
    Object.assign(this, { world, network });
  }

  push(message) {
    const { now, random } = this.world;
    const { delay, jitter } = this.network;
    const at = now + Math.max(0, delay - fraction(random) * jitter);
    this.#queue.push({ at, text: JSON.stringify(message) });
  }

  drain(deliver) {
    const { now } = this.world;
    if (now < this.network.stalledUntil) return;
    while (this.#queue[0]?.at <= now) deliver(JSON.parse(this.#queue.shift().text));
  }
}

/** A page, with a bot for its player unless `skill` is null. */
class Page {
  network = { delay: 0, jitter: 0, stalledUntil: 0 };
  isPaused = false;
  heard = [];
  #link;

  constructor(world, key, skill) {
    Object.assign(this, { world, key, skill });
    this.reload();
  }

  get run() {
    return this.duellist.run;
  }

  reload() {
    const { world, key, skill } = this;
    this.scores = [0, 0];
    this.duellist = new Duellist({
      match: world.match,
      // No two devices have the same clock.
      now: () => world.now + key.length * 1e5,
      send: (message) => this.send(message),
      began: ({ seed }) => {
        this.scores = [0, 0];
        this.bot = skill && createBot(skill, seed + key);
      },
      changed() {},
    });
  }

  send(message) {
    this.#link?.up.push(message);
  }

  connect() {
    const [up, down] = [1, 2].map(() => new Pipe(this.world, this.network));
    // A page whose line the server has given up on connects again.
    const reconnect = () => this.#link?.up === up && (this.disconnect(false), this.connect());
    const line = {
      send: (message) => down.push(message),
      close: () => this.world.after(1500, reconnect),
    };
    this.#link = { up, down, line };
    this.duellist.connecting();
    this.send({ type: 'hello', key: this.key, name: this.key });
  }

  /** What is on its way is lost. The server may not notice. */
  disconnect(isNoticed = true) {
    if (isNoticed) this.world.room.drop(this.#link.line, this.world.now);
    this.#link = undefined;
    this.duellist.disconnected();
  }

  pause(isPaused) {
    this.isPaused = isPaused;
    this.duellist.attend(!isPaused);
  }

  frame() {
    const { room, now } = this.world;
    const link = this.#link;
    link?.up.drain((said) =>
      room[said.type === 'hello' ? 'enter' : 'receive'](link.line, said, now),
    );
    link?.down.drain((message) => {
      if (message.type !== 'rival') this.heard.push(message);
      this.duellist.hear(message);
    });
    const { run } = this;
    if (!run) return;
    if (!this.isPaused && !run.state.outcome) this.#play(run);
    for (const happening of run.state.happenings.splice(0)) {
      if (happening.type === 'score') this.scores[happening.player - 1] += happening.delta;
      this.onHappening?.(happening);
    }
  }

  #play(run) {
    const { random } = this.world;
    run.advance(FRAME_TICKS);
    if (!this.bot) return;
    if (chance(random, 0.04)) run.send({ type: 'aim', angle: between(random, 0, 18_000) });
    if (chance(random, 0.02)) run.send({ type: 'turn', direction: pick(random, [-1, 0, 0, 1]) });
    // It thinks three times as fast as usual, which keeps the duels short.
    for (let tick = 0; tick < 3 * FRAME_TICKS; tick++) {
      for (const command of this.bot(run.state)) run.send(command);
    }
  }
}

export class World {
  now = 0;
  #plans = [];

  constructor(seed, attributes, skills = [null, null]) {
    let dealt = 0;
    this.random = createRandom(seed);
    this.match = matchOf(attributes);
    this.room = new Room(
      { code: 'BCDFGH', match: this.match, deal: () => `${seed} ${++dealt}` },
      0,
    );
    this.pages = ['Ada', 'Grace'].map((key, index) => new Page(this, key, skills[index]));
  }

  /** Connects both in turn, and plays until the round has been dealt. */
  seat() {
    for (const page of this.pages) {
      page.connect();
      this.until(() => page.duellist.room);
    }
    return this.until(() => this.pages.every(({ run }) => run));
  }

  after(milliseconds, act) {
    this.#plans.push({ at: this.now + milliseconds, act });
  }

  frame() {
    this.now += FRAME_MS;
    for (const { at, act } of this.#plans) if (at > this.now - FRAME_MS && at <= this.now) act();
    if (this.now % SWEEP_MS === 0) this.room.pass(this.now);
    for (const page of this.pages) page.frame();
  }

  wait(milliseconds) {
    const end = this.now + milliseconds;
    return this.until(() => this.now >= end);
  }

  until(isDone) {
    const deadline = this.now + 3_600_000;
    while (!isDone()) {
      if (this.now > deadline) throw new Error(`Never came true: ${isDone}`);
      this.frame();
    }
    return this;
  }

  playOut() {
    return this.until(() => this.pages.every(({ run }) => run?.state.outcome));
  }
}
