// What the owner's page and the server say to each other.

export const RESETS = ['never', 'daily', 'weekly', 'monthly'] as const;
export type Reset = (typeof RESETS)[number];

/** A game's tag, with its attributes as text. */
export interface Tag {
  game: string;
  attributes: Record<string, string>;
}

/** All that the owner decides about a board. */
export interface BoardPlan extends Tag {
  reset: Reset;
  /** ISO 8601, in UTC. */
  opens: string | null;
  closes: string | null;
  /** None means any. */
  origins: string[];
  holdNames: boolean;
}

export interface BoardSummary extends BoardPlan {
  id: string;
  timeZone: string;
  /** The key of the period that is being played. */
  period: string;
  players: number;
  heldNames: number;
  prizes: { left: number; given: number };
}

export interface SavedBoard extends BoardSummary {
  warnings: string[];
}

export interface Period extends Tag {
  /** The edition of the rules, and then the first day if it has one: `2`, or `2.2027-01-04.weekly`. */
  key: string;
}

export type EntryState = 'shown' | 'hidden' | 'blocked';

export interface Entry {
  period: string;
  /** A hash of the player's key. */
  player: string;
  /** `null` for one that is not shown, and in the list of held names. */
  rank: number | null;
  name: string;
  isHeld: boolean;
  state: EntryState;
  score: number;
  date: string;
  prize: string | null;
}

export interface Entries {
  entries: Entry[];
  next: string | null;
}
