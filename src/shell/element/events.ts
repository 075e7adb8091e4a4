import type { EndReason, Player, ScoreReason } from '../../core/state.js';

export type Status = 'ready' | 'playing' | 'paused' | 'over';

/** What each event's `detail` has besides `game`. */
export interface Details {
  'game-start': { seed: string; level: number; resumed?: true };
  score: {
    score: number;
    delta: number;
    level: number;
    reason: ScoreReason;
    count?: number;
    player?: Player;
  };
  'level-up': { level: number; score: number };
  'goal-reached': { goal: number; score: number };
  'goal-click': { url: string };
  'game-over': {
    score: number;
    level: number;
    won: boolean;
    reason: EndReason;
    seconds: number;
    best: number;
    seed: string;
    winner?: Player;
    streak?: number;
    day?: number;
  };
  'game-share': { text: string; url: string };
  'score-posted': { score: number; rank: number | null; players: number };
  'status-change': { status: Status };
}

export type ArcadeEvent<Type extends keyof Details> = CustomEvent<Details[Type] & { game: string }>;
export type ArcadeEventMap = { [Type in keyof Details]: ArcadeEvent<Type> };

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends ArcadeEventMap {}
}

/** Delivers events strictly in order, even when a listener's own calls cause more of them. */
export class EventQueue {
  readonly #waiting: Event[] = [];
  #delivering = false;

  constructor(
    private readonly target: EventTarget,
    private readonly game: string,
  ) {}

  add<Type extends keyof Details>(type: Type, detail: Details[Type]): void {
    this.#waiting.push(this.#create(type, detail));
  }

  /** Fires an event that the page may cancel. Returns whether to go ahead. */
  propose<Type extends keyof Details>(type: Type, detail: Details[Type]): boolean {
    return this.target.dispatchEvent(this.#create(type, detail, true));
  }

  deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    for (let event; (event = this.#waiting.shift());) this.target.dispatchEvent(event);
    this.#delivering = false;
  }

  #create(type: string, own: object, cancelable = false): Event {
    const detail = { game: this.game, ...own };
    return new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable });
  }
}
