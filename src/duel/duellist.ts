import type { RunConfig } from '../core/run.js';
import {
  BATCH,
  type Heard,
  type Move,
  type RoomNews,
  type RoundNews,
  type Said,
} from '../protocol/duel.js';
import { Clock } from './clock.js';
import { LiveRun, type Uplink } from './live-run.js';
import { addMove, isAim, type Match } from './rules.js';

/** How often a page reports, and how soon after the last report a shot brings the next. */
const REPORT_MS = 250;
const SOONEST_MS = 50;

export interface DuellistNeeds<Config extends RunConfig> {
  match: Match<Config>;
  now: () => number;
  send: (message: Said) => void;
  /** A round has come: a new one, or one that this page was in before a reload. */
  began: (run: LiveRun<Config>, round: RoundNews) => void;
  /** There is news of the room or the round. */
  changed: () => void;
}

/** One player's side of a room. It has no socket and no page: it is told what is heard. */
export class Duellist<Config extends RunConfig = RunConfig> implements Uplink {
  room?: RoomNews & { heardAt: number };
  run?: LiveRun<Config>;
  readonly #clock = new Clock();
  #round = 0;
  #isConnected = false;
  #isHere = true;
  /** Whether this page and the server have the same commands, or soon will. */
  #isInStep = false;
  /** When a question was sent whose answer will show how slow the line is. */
  #askedAt?: number;
  #unsent: Move[] = [];
  #hasMoved = false;
  #reportedAt = -Infinity;

  constructor(private readonly needs: DuellistNeeds<Config>) {}

  clock(): number {
    return this.#clock.tickAt(this.needs.now());
  }

  isOpen(): boolean {
    return this.#isInStep;
  }

  /** The hello has been sent. */
  connecting(): void {
    this.#askedAt = this.needs.now();
  }

  disconnected(): void {
    this.#isConnected = this.#isInStep = false;
  }

  /** Whether the player is looking. */
  attend(isHere: boolean): void {
    if (isHere === this.#isHere) return;
    this.#isHere = isHere;
    this.#report();
    if (this.#isConnected) this.needs.send({ type: 'presence', isHere });
  }

  askForRematch(): void {
    this.needs.send({ type: 'rematch' });
  }

  played(move?: Move): void {
    if (!this.#isInStep) return;
    if (move) this.#queue(move);
    const wait = this.#hasMoved ? SOONEST_MS : REPORT_MS;
    if (this.needs.now() - this.#reportedAt >= wait || this.#unsent.length >= BATCH) this.#report();
  }

  hear(message: Heard): void {
    const { send, now } = this.needs;
    if (message.type === 'beat') send(message);
    else if (message.type === 'room') this.#hearRoom(message);
    else if (message.type === 'round') this.#hearRound(message);
    else if (message.type === 'rival') {
      this.#clock.hear(message.now, now());
      this.run?.hear(message.through, message.moves);
    } else if (message.type === 'void') {
      this.#isInStep = false;
      this.#askedAt = now();
      send({ type: 'sync' });
    }
  }

  #hearRoom(room: RoomNews): void {
    const { send, now, changed } = this.needs;
    this.room = { ...room, heardAt: now() };
    if (!this.#isConnected) {
      this.#timeAnswer();
      this.#isConnected = true;
      send({ type: 'presence', isHere: this.#isHere });
    }
    changed();
  }

  #hearRound(round: RoundNews): void {
    const { match, now, began, changed } = this.needs;
    const isNew = round.number !== this.#round;
    this.#round = round.number;
    this.#timeAnswer();
    this.#clock.restart();
    this.#clock.hear(round.now, now());
    this.#unsent = [];
    this.#isInStep = !round.verdict;
    if (isNew) this.run = new LiveRun(match, round.seed, this);
    // One that is over already still needs its boards.
    if (isNew && round.verdict) this.run!.adopt({ ...round, verdict: undefined });
    this.run!.adopt(round);
    if (isNew) began(this.run!, round);
    changed();
  }

  #timeAnswer(): void {
    if (this.#askedAt !== undefined) this.#clock.allowFor(this.needs.now() - this.#askedAt);
    this.#askedAt = undefined;
  }

  #queue(move: Move): void {
    this.#hasMoved ||= !isAim(this.run!, move);
    addMove(this.run!, this.#unsent, move);
  }

  #report(): void {
    if (!this.#isInStep) return;
    const [through] = this.run!.ticks;
    // The countdown has only one tick, and it could not hold every aim.
    const moves = through ? this.#unsent.splice(0) : [];
    this.#hasMoved = false;
    this.#reportedAt = this.needs.now();
    this.needs.send({ type: 'play', through, moves });
  }
}
