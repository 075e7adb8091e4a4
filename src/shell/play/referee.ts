import { advance } from '../../core/rules.js';
import {
  TICKS_PER_SECOND,
  type Happening,
  type LevelledUp,
  type Scored,
} from '../../core/state.js';
import type { CommonConfig } from '../../settings/common.js';
import { rulesKey } from '../../settings/rules-key.js';
import type { Details, EventQueue, Status } from '../element/events.js';
import type { Game } from '../game.js';
import { Session, type Services } from './session.js';

export interface RefereeHost {
  readonly events: EventQueue;
  readonly services: Services;
  readonly reactions: {
    statusChanged(): void;
    started(): void;
    happened(happening: Happening): void;
    goalReached(): void;
  };
  config(): CommonConfig;
  /** Play is about to stop, so clocks are read and held keys let go. */
  beforeStop(): void;
  /** Records a finished game, and returns the best score with it counted. */
  record(session: Session): number;
}

/** Runs one game after another: keeps the status, applies the rules, and tells the page. */
export class Referee {
  status: Status = 'ready';
  /** How the last game ended. */
  result?: Details['game-over'];
  #session?: Session;
  #checkedConfig?: CommonConfig;

  constructor(
    private readonly game: Game,
    private readonly host: RefereeHost,
  ) {}

  /** Until play begins, this follows every change of the rules. */
  get session(): Session {
    const config = this.host.config();
    if (this.status === 'ready' && config !== this.#checkedConfig) {
      this.#checkedConfig = config;
      if (!this.#session || this.#differs(this.#session, config)) this.#deal();
    }
    return this.#session!;
  }

  /** Whether the next game will have other rules than this one. */
  get hasNewRules(): boolean {
    return this.#differs(this.session, this.host.config());
  }

  start(): void {
    if (this.status === 'paused') this.resume();
    else if (this.status !== 'playing') this.restart();
  }

  pause(): void {
    if (this.status === 'playing') this.host.beforeStop();
    // Reading the clock may have ended the game.
    if (this.status === 'playing') this.#setStatus('paused');
    this.host.events.deliver();
  }

  resume(): void {
    if (this.status !== 'paused') return;
    this.#setStatus('playing');
    this.#report();
  }

  restart(): void {
    if (this.status !== 'ready') this.#deal();
    const { seed, level } = this.session;
    this.#setStatus('playing');
    this.host.reactions.started();
    this.host.events.add('game-start', { seed, level });
    this.#report();
  }

  /** Drops the game, and shows the opening position of the next. */
  reset(): void {
    this.#deal();
    this.#setStatus('ready');
    this.host.events.deliver();
  }

  send(command: unknown): void {
    const { session } = this;
    if (this.status === 'ready' && this.game.turnBased) this.start();
    if (!this.#isPlaying(session)) return;
    this.game.rules.apply(session.state, command);
    this.#report();
  }

  advance(ticks: number): void {
    const { session } = this;
    while (ticks > 0 && this.#isPlaying(session)) {
      ticks -= advance(this.game.rules, session.state, ticks);
      this.#report();
    }
  }

  /** Any listener may pause, restart or remove the game, so this is asked again after each event. */
  #isPlaying(session: Session): boolean {
    return session === this.#session && this.status === 'playing';
  }

  #differs(session: Session, config: CommonConfig): boolean {
    const { declared } = this.game.settings;
    return rulesKey(declared, session.config) !== rulesKey(declared, config);
  }

  #deal(): void {
    this.#session = new Session(this.game, this.host.config(), this.host.services);
  }

  #setStatus(status: Status): void {
    if (status !== this.status) this.host.events.add('status-change', { status });
    this.status = status;
    this.host.reactions.statusChanged();
  }

  /** Empties the rules' outbox, and ends the game if they have. */
  #report(): void {
    const { session } = this;
    const { state } = session;
    this.host.events.deliver();
    for (let next; session === this.#session && (next = state.happenings.shift());) {
      if (next.type === 'score') this.#scored(session, next as Scored);
      if (next.type === 'level-up') this.#levelledUp(session, next as LevelledUp);
      this.host.reactions.happened(next);
      this.host.events.deliver();
    }
    if (state.outcome && session === this.#session && this.status !== 'over') this.#end(session);
  }

  #scored(session: Session, { type, ...detail }: Scored): void {
    this.host.events.add(type, detail);
    if (detail.player === 2) return;
    const { goal } = session.config;
    session.score = detail.score;
    if (goal === null || session.hasReachedGoal || session.score < goal) return;
    session.hasReachedGoal = true;
    this.host.events.add('goal-reached', { goal, score: session.score });
    this.host.reactions.goalReached();
  }

  #levelledUp(session: Session, { type, ...detail }: LevelledUp): void {
    session.level = detail.level;
    this.host.events.add(type, detail);
  }

  #end(session: Session): void {
    const { score, level, seed, state } = session;
    this.result = {
      ...state.outcome!,
      won: state.outcome!.won || session.hasReachedGoal,
      score,
      level,
      seconds: Math.round((state.tick / TICKS_PER_SECOND) * 100) / 100,
      best: this.host.record(session),
      seed,
    };
    this.#setStatus('over');
    this.host.events.add('game-over', this.result);
    this.host.events.deliver();
  }
}
