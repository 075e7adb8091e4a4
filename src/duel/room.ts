import {
  AWAY_MS,
  BEAT_MS,
  type Move,
  type Reason,
  type RoomNews,
  type Said,
} from '../protocol/duel.js';
import { turnAway, type Line } from './line.js';
import { Round } from './round.js';
import type { Match } from './rules.js';
import { Seat } from './seat.js';

const MINUTE = 60_000;
const COUNTDOWN_MS = 3000;
/** A connection that answers no beat for this long is dead. */
const DEAD_MS = 10_000;
/** How long a room lasts: before its first round, in one, after one, and with nobody connected. */
const LIFE = { waiting: 15 * MINUTE, playing: 30 * MINUTE, over: 5 * MINUTE, empty: MINUTE };
/** However many rematches there are. */
export const LONGEST_ROOM_MS = 240 * MINUTE;

export interface RoomPlan {
  code: string;
  match: Match;
  /** Whether it is for anyone, and so is of no use once its first player has turned away. */
  isPublic: boolean;
  deal: () => string;
}

/** Two seats and their rounds. It has no clock and no socket: it is told the time, and given lines. */
export class Room {
  isClosed = false;
  round?: Round;
  readonly #seats: Seat[] = [];
  readonly #lastsUntil: number;
  #expiresAt: number;
  #occupiedAt: number;
  #beatAt = 0;
  /** Whether the round has begun, and its result is yet to be told. */
  #isPlaying = false;

  constructor(
    private readonly plan: RoomPlan,
    now: number,
  ) {
    this.#occupiedAt = now;
    this.#expiresAt = now + LIFE.waiting;
    this.#lastsUntil = now + LONGEST_ROOM_MS;
  }

  enter(line: Line, { key, name }: { key: string; name: string }, now: number): void {
    if (this.isClosed) return turnAway(line, 'unknown');
    let seat = this.#seats.find((taken) => taken.key === key);
    if (!seat && this.#seats.length === 2) return turnAway(line, 'used');
    if (!seat) this.#seats.push((seat = new Seat(this.#seats.length ? 2 : 1, key)));
    const former = seat.line;
    Object.assign(seat, { line, name, heardAt: now, isVoid: false });
    // It is here once it says so, since a page may reconnect while it is hidden.
    seat.isAttentive = false;
    if (former) turnAway(former, 'replaced');
    seat.review(now, this.#isPlaying);
    this.#tellRoom(now);
    if (this.round) line.send(this.round.describeFor(seat.player, now));
  }

  receive(line: Line, message: Said, now: number): void {
    const seat = this.#seats.find((taken) => taken.line === line);
    if (!seat) return;
    seat.heardAt = now;
    if (message.type === 'play') this.#play(seat, message.through, message.moves, now);
    else if (message.type === 'presence') seat.isAttentive = message.isHere;
    else if (message.type === 'leave') this.#leave(seat, now);
    else if (message.type === 'sync') this.#sync(seat, now);
    else if (message.type === 'rematch') seat.wantsRematch = !!this.round && !this.#isPlaying;
    this.#review(now, message.type === 'rematch');
  }

  drop(line: Line, now: number): void {
    const seat = this.#seats.find((taken) => taken.line === line);
    if (!seat) return;
    seat.line = undefined;
    if (this.plan.isPublic && this.#seats.length < 2) this.close('expired');
    this.#review(now);
  }

  /** To be called several times a second. */
  pass(now: number): void {
    const isBeatDue = now - this.#beatAt >= BEAT_MS;
    if (isBeatDue) this.#beatAt = now;
    for (const seat of this.#seats) {
      const { line } = seat;
      if (line) this.#occupiedAt = now;
      if (isBeatDue) line?.send({ type: 'beat' });
      if (line && now - seat.heardAt > DEAD_MS) {
        this.drop(line, now);
        line.close();
      }
      if (this.#isPlaying && this.round!.hurry(seat.player, now)) this.#relay(seat, [], now);
    }
    this.#letGo(now);
    this.#review(now);
    // Not before the first round, since whoever sends the link leaves the page to do it.
    const isAbandoned = !!this.round && now - this.#occupiedAt > LIFE.empty;
    if (isAbandoned || now > Math.min(this.#expiresAt, this.#lastsUntil)) this.close('expired');
  }

  close(reason: Reason): void {
    this.isClosed = true;
    for (const { line } of this.#seats.splice(0)) if (line) turnAway(line, reason);
  }

  #rivalOf(seat: Seat): Seat | undefined {
    return this.#seats[2 - seat.player];
  }

  #play(seat: Seat, through: number, moves: Move[], now: number): void {
    const { round } = this;
    if (!round || !this.#isPlaying || seat.isVoid) return;
    if (!round.knows(moves)) return turnAway(seat.line!, 'malformed');
    seat.playedAt = now;
    seat.isVoid = !round.take(seat.player, through, moves, now);
    if (seat.isVoid) seat.line!.send({ type: 'void' });
    else this.#relay(seat, moves, now);
  }

  #relay(seat: Seat, moves: Move[], now: number): void {
    const round = this.round!;
    const through = round.throughOf(seat.player);
    this.#rivalOf(seat)!.line?.send({ type: 'rival', now: round.tickAt(now), through, moves });
  }

  #sync(seat: Seat, now: number): void {
    seat.isVoid = false;
    if (this.round) seat.line!.send(this.round.describeFor(seat.player, now));
  }

  #leave(seat: Seat, now: number): void {
    const { line } = seat;
    seat.line = undefined;
    seat.isGone = true;
    line!.close();
    if (!this.round && seat.player === 2) return this.#vacate(now);
    if (this.#isPlaying) this.round!.forfeit(seat.player);
    this.#review(now, true);
    this.close('expired');
  }

  /** The link can be used again, since no duel came of it. */
  #vacate(now: number): void {
    this.#seats.pop();
    // Nobody else can find it any more.
    if (this.plan.isPublic) this.close('expired');
    this.#tellRoom(now);
  }

  /** Deals with whoever has been away too long. */
  #letGo(now: number): void {
    const [late] = this.#seats
      .filter((seat) => seat.awayFor(now) >= AWAY_MS)
      .sort((a, b) => b.awayFor(now) - a.awayFor(now));
    if (!late) return;
    const guest = this.#seats[1];
    if (this.#isPlaying) this.round!.forfeit(late.player);
    else if (this.round) return;
    else if (this.plan.isPublic) this.close('expired');
    else if (guest && now - guest.heardAt >= AWAY_MS) this.#vacate(now);
  }

  /** Ends a round, or begins one, as soon as either is due. */
  #review(now: number, isNews = false): void {
    const seats = this.#seats;
    for (const seat of seats) if (seat.review(now, this.#isPlaying)) isNews = true;
    const isReady = (seat: Seat): boolean =>
      seat.awaySince === undefined && (!this.round || seat.wantsRematch);
    if (this.#isPlaying && this.round!.isOver) this.#end(now);
    else if (seats.length === 2 && seats.every(isReady)) this.#begin(now);
    else if (isNews) this.#tellRoom(now);
  }

  #begin(now: number): void {
    const number = (this.round?.number ?? 0) + 1;
    this.round = new Round(this.plan.match, number, this.plan.deal(), now + COUNTDOWN_MS);
    this.#isPlaying = true;
    this.#expiresAt = now + LIFE.playing;
    const fresh = { wantsRematch: false, isVoid: false, playedAt: this.round.startsAt };
    for (const seat of this.#seats) Object.assign(seat, fresh);
    this.#tellRound(now);
  }

  #end(now: number): void {
    const winner = this.round!.run.state.outcome!.winner;
    const seat = winner && this.#seats[winner - 1];
    if (seat) seat.wins++;
    this.#isPlaying = false;
    this.#expiresAt = now + LIFE.over;
    this.#tellRound(now);
  }

  #tellRound(now: number): void {
    this.#tellRoom(now);
    for (const { line, player } of this.#seats) line?.send(this.round!.describeFor(player, now));
  }

  #tellRoom(now: number): void {
    for (const seat of this.#seats) {
      const rival = this.#rivalOf(seat);
      seat.line?.send({
        type: 'room',
        code: this.plan.code,
        rival: rival ? this.#describe(rival, now) : null,
        tally: [seat.wins, rival?.wins ?? 0],
        rematch: [seat.wantsRematch, !!rival?.wantsRematch],
      });
    }
  }

  #describe(seat: Seat, now: number): RoomNews['rival'] {
    const { name } = seat;
    if (seat.isGone) return { name, presence: 'gone' };
    if (seat.awaySince === undefined) return { name, presence: 'here' };
    const left = this.#isPlaying ? Math.ceil(AWAY_MS - seat.awayFor(now)) : undefined;
    return { name, presence: 'away', left };
  }
}
