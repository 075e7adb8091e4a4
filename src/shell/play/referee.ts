import type { Command } from '../../core/commands.js';
import { Run } from '../../core/run.js';
import type { Happening, LevelledUp, Scored } from '../../core/state.js';
import type { CommonConfig } from '../../settings/common.js';
import { rulesKey } from '../../settings/rules-key.js';
import type { EventQueue, Status } from '../element/events.js';
import type { Game } from '../game.js';
import { fixedSeed, randomId } from './seed.js';
import { Session, type Services, type Show } from './session.js';

/** Hears of each turn that a game takes, before the page does. */
export interface PlayListener {
  started?(session: Session): void;
  happened?(session: Session, happening: Happening): void;
  goalReached?(session: Session): void;
  /** A command has been carried out, or time has passed. */
  advanced?(session: Session): void;
  /** Play is about to stop. The rules still take commands, such as a key's release. */
  stopping?(): void;
  ended?(session: Session): void;
  statusChanged?(status: Status, session: Session): void;
}

export interface RefereeNeeds {
  game: Game;
  events: EventQueue;
  services: Services;
  config: () => CommonConfig;
  /** Brings a waiting game's clock up to the present. */
  readClock: () => void;
  bestScore: (config: CommonConfig) => number;
}

/** Runs one game after another: keeps the status, passes commands on, and tells the page. */
export class Referee implements Show {
  status: Status = 'ready';
  readonly #listeners: PlayListener[] = [];
  #session?: Session;
  #checkedConfig?: CommonConfig;

  constructor(private readonly needs: RefereeNeeds) {}

  /** Until play begins, this follows every change of the rules. */
  get session(): Session {
    const config = this.needs.config();
    if (this.status === 'ready' && config !== this.#checkedConfig) {
      this.#checkedConfig = config;
      if (!this.#session || this.#differs(this.#session, config)) this.#deal();
    }
    return this.#session!;
  }

  get isMoving(): boolean {
    return this.session.run.isMoving;
  }

  /** Whether the next game will have other rules than this one. */
  get hasNewRules(): boolean {
    return this.#differs(this.session, this.needs.config());
  }

  listen(...listeners: PlayListener[]): void {
    this.#listeners.push(...listeners);
  }

  start(): void {
    if (this.status === 'paused') this.resume();
    else if (this.status !== 'playing') this.restart();
  }

  pause(): void {
    if (this.status === 'playing') {
      this.needs.readClock();
      this.#tell((listener) => listener.stopping?.());
    }
    // Reading the clock may have ended the game.
    if (this.status === 'playing') this.#setStatus('paused');
    this.needs.events.deliver();
  }

  resume(): void {
    if (this.status !== 'paused') return;
    this.#setStatus('playing');
    this.#report();
  }

  restart(): void {
    if (this.status !== 'ready') this.#deal();
    const { session } = this;
    this.#setStatus('playing');
    this.#tell((listener) => listener.started?.(session));
    this.needs.events.add('game-start', { seed: session.run.seed, level: session.level });
    this.#report();
  }

  /** Drops the game, and shows the opening position of the next. */
  reset(): void {
    this.#deal();
    this.#setStatus('ready');
    this.needs.events.deliver();
  }

  /** What a game's controls call. */
  send(command: Command): void {
    const { session } = this;
    this.needs.readClock();
    if (this.status === 'ready' && session === this.session && this.needs.game.turnBased) {
      this.start();
    }
    // A stalled page delivers its input all at once. Letting time pass loses none of it.
    while (this.#isPlaying(session) && session.run.isTooSoon(command)) this.advance(1);
    if (!this.#isPlaying(session)) return;
    session.run.send(command);
    this.needs.services.redraw();
    this.#report();
    this.#advanced(session);
  }

  advance(ticks: number): void {
    const { session } = this;
    while (ticks > 0 && this.#isPlaying(session)) {
      ticks -= session.run.advance(ticks);
      this.#report();
    }
    this.#advanced(session);
  }

  /** Any listener may pause, restart or remove the game, so this is asked again after each event. */
  #isPlaying(session: Session): boolean {
    return session === this.#session && this.status === 'playing';
  }

  #differs({ run }: Session, config: CommonConfig): boolean {
    const { declared } = this.needs.game.settings;
    return rulesKey(declared, run.config) !== rulesKey(declared, config);
  }

  #deal(): void {
    const { game, services } = this.needs;
    const config = this.needs.config();
    const run = new Run(game.rules, config, fixedSeed(config) ?? randomId());
    this.#session = new Session(game, run, services, this);
  }

  #tell(news: (listener: PlayListener) => void): void {
    this.#listeners.forEach(news);
  }

  #advanced(session: Session): void {
    if (this.#isPlaying(session)) this.#tell((listener) => listener.advanced?.(session));
  }

  #setStatus(status: Status): void {
    if (status !== this.status) this.needs.events.add('status-change', { status });
    this.status = status;
    this.#tell((listener) => listener.statusChanged?.(status, this.session));
  }

  /** Empties the rules' outbox, and ends the game if they have. */
  #report(): void {
    const { session } = this;
    const { state } = session.run;
    const { events } = this.needs;
    events.deliver();
    while (session === this.#session && state.happenings.length) {
      const happening = state.happenings.shift()!;
      if (happening.type === 'score') this.#scored(session, happening as Scored);
      if (happening.type === 'level-up') this.#levelledUp(session, happening as LevelledUp);
      this.#tell((listener) => listener.happened?.(session, happening));
      events.deliver();
    }
    if (state.outcome && session === this.#session && this.status !== 'over') this.#end(session);
  }

  #scored(session: Session, { type, ...detail }: Scored): void {
    this.needs.events.add(type, detail);
    if (detail.player === 2) return;
    const { goal } = session.run.config;
    session.score = detail.score;
    if (goal === null || session.hasReachedGoal || session.score < goal) return;
    session.hasReachedGoal = true;
    this.needs.events.add('goal-reached', { goal, score: session.score });
    this.#tell((listener) => listener.goalReached?.(session));
  }

  #levelledUp(session: Session, { type, ...detail }: LevelledUp): void {
    session.level = detail.level;
    this.needs.events.add(type, detail);
  }

  #end(session: Session): void {
    const { events, bestScore } = this.needs;
    const { result, config, seed } = session.run;
    this.#tell((listener) => listener.ended?.(session));
    this.#setStatus('over');
    events.add('game-over', { ...result!, best: bestScore(config), seed });
    events.deliver();
  }
}
