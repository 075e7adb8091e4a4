import type { ReactiveElement } from 'lit';
import { secondsLeft, TICKS_PER_SECOND } from '../core/state.js';
import type { Appearance } from './page/appearance.js';
import type { Frame, Game } from './game.js';
import { Loop, type Looped } from './play/loop.js';
import { windowOf } from './page/controller.js';
import type { Referee } from './play/referee.js';
import { ScoreCounter } from './canvas/score-counter.js';
import { Viewport, type ViewportListener } from './canvas/viewport.js';

/** Runs the game's clock and paints its frames, for as long as someone can see them. */
export class Screen implements Looped, ViewportListener {
  readonly loop = new Loop(this);
  readonly counter = new ScoreCounter();
  readonly #viewport: Viewport;
  #painted?: object;

  constructor(
    private readonly host: ReactiveElement,
    private readonly game: Game,
    private readonly referee: Referee,
    private readonly appearance: Appearance,
  ) {
    this.#viewport = new Viewport(host, this);
    host.addController(this);
  }

  get canvas(): HTMLCanvasElement {
    return this.#viewport.canvas;
  }

  redraw(): void {
    if (this.#viewport.isVisible) this.loop.wake(windowOf(this.host));
  }

  shake(pixels: number): void {
    if (this.appearance.look.calm) return;
    const translate = [0, 1, -0.8, 0.5, -0.3, 0].map(
      (swing) => `${swing * pixels * 0.5}px ${swing * pixels}px`,
    );
    this.canvas.animate({ translate }, 280);
  }

  hostUpdated(): void {
    const surface = this.#viewport.surface(this.referee.session.field, this.appearance.look);
    if (surface && surface !== this.#painted) this.viewportChanged();
  }

  hostDisconnected(): void {
    this.loop.catchUp();
    this.loop.stop();
  }

  viewportChanged(): void {
    if (this.#viewport.isVisible) this.loop.repaint(windowOf(this.host));
    else this.loop.stop();
  }

  scrolledAway(): void {
    this.referee.pause();
  }

  isRunning(): boolean {
    return this.referee.status === 'playing';
  }

  isMoving(): boolean {
    return this.game.rules.isMoving?.(this.referee.session.state) ?? false;
  }

  ticksToAlarm(): number {
    const { tick, tickLimit } = this.referee.session.state;
    return tickLimit === Infinity ? Infinity : TICKS_PER_SECOND - (tick % TICKS_PER_SECOND);
  }

  advance(ticks: number): void {
    const { state } = this.referee.session;
    const onClock = Math.ceil(secondsLeft(state));
    this.referee.advance(ticks);
    if (Math.ceil(secondsLeft(state)) !== onClock) this.host.requestUpdate();
  }

  draw(frame: Frame): boolean {
    const { session, status } = this.referee;
    const surface = this.#viewport.surface(session.field, this.appearance.look);
    if (!surface) return false;
    this.#painted = surface;
    const viewMoves = session.view.draw(
      surface,
      status === 'over' ? { ...frame, blend: 1 } : frame,
    );
    const effectsMove = session.stage.effects.draw(surface, frame.seconds);
    surface.present();
    if (this.counter.approach(session.score, frame.seconds)) this.host.requestUpdate();
    return (
      status !== 'paused' && (viewMoves || effectsMove || this.counter.shown !== session.score)
    );
  }
}
