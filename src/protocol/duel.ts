// What a game and the server say over a duel's WebSocket. Each page is told everything as player 1.
import type { Outcome, Player } from '../core/state.js';
import type { RecordedSettings } from '../recording/format.js';

export const DUEL_PROTOCOL = 1;
export const DUEL_PATH = '/api/duels';

/** No vowels, so that no code is a word, and nothing that passes for something else. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXY346789';
export const CODE_LENGTH = 6;
export const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** How long a player may be away from a round. */
export const AWAY_MS = 30_000;
/** How often the server asks whether a page is still there. */
export const BEAT_MS = 2000;
/** How far behind the server's clock a command may be dated. It must be less than the rules' notice. */
export const GRACE_TICKS = 90;
/** The most commands in one message. */
export const BATCH = 48;

/** A command of one player's. */
export type Move = [tick: number, type: string, value?: number];

/** The player's own, and the rival's. */
export type Both<Value> = [own: Value, rival: Value];

/** A page's first message. With a `code` and the same `key`, it takes its seat again. */
export interface Hello {
  type: 'hello';
  protocol: number;
  game: string;
  rules: number;
  settings: RecordedSettings;
  /** Random, and known to this page alone. */
  key: string;
  name: string;
  /** The room to enter. Without it a room is opened. */
  code?: string;
  /** A hash of the page's address, to be paired with anyone else there. */
  page?: string;
}

export type Said =
  /** No later message has a command dated before `through`. */
  | { type: 'play'; through: number; moves: Move[] }
  | { type: 'presence'; isHere: boolean }
  | { type: 'beat' | 'sync' | 'rematch' | 'leave' };

export interface RoomNews {
  type: 'room';
  code: string;
  /** `null` while the other seat is empty. */
  rival: {
    name: string;
    presence: 'here' | 'away' | 'gone';
    /** While away from a round, the milliseconds until they forfeit. */
    left?: number;
  } | null;
  tally: Both<number>;
  rematch: Both<boolean>;
}

export interface Verdict extends Outcome {
  tick: number;
}

/** All that it takes to play a round up to the present. */
export interface RoundNews {
  type: 'round';
  number: number;
  seed: string;
  /** The server's clock, in ticks. It is negative in the countdown. */
  now: number;
  moves: Both<Move[]>;
  through: Both<number>;
  verdict?: Verdict;
}

export type Reason =
  | ('unknown' | 'used' | 'rules' | 'release' | 'replaced' | 'expired')
  | ('lost' | 'busy' | 'closing' | 'rate' | 'malformed');

export type Heard =
  | RoomNews
  | RoundNews
  | { type: 'rival'; now: number; through: number; moves: Move[] }
  /** Commands came too late or too early. None is taken until the page asks to `sync`. */
  | { type: 'void' }
  | { type: 'beat' }
  /** The last message before the socket closes. */
  | { type: 'refused'; reason: Reason; error: string };

export const otherOf = (player: Player): Player => (player === 1 ? 2 : 1);
