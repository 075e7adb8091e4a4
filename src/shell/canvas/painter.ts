import { secondsLeft, TICKS_PER_SECOND } from '../../core/state.js';
import type { Look } from '../../paint/look.js';
import type { Surface } from '../../paint/surface.js';
import type { Frame } from '../game.js';
import type { Arrangement } from '../layout/arrange.js';
import type { Host } from '../page/host.js';
import { Loop, type Looped } from '../play/loop.js';
import type { GameListener } from '../play/referee.js';
import type { Session, Show } from '../play/session.js';
import { CanvasBox } from './canvas-box.js';
import { Scenery } from './scenery.js';
import { ScoreCounter } from './score-counter.js';

/** Moves the show on and paints its frames, for as long as someone can see them. */
export class Painter implements Looped, GameListener {
  readonly #loop = new Loop(this);
  readonly #counter = new ScoreCounter();
  readonly #box: CanvasBox;
  readonly #scenery: Scenery;
  #countdown = 0;
  /** What a surface shows. Weak, so that one which was given up takes its pictures with it. */
  readonly #painted = new WeakMap<Surface, Session>();
  /** Holds from frame to frame, until an update or the box says otherwise. */
  #ready?: { session: Session; level: number; surface: Surface };

  constructor(
    private readonly host: Host,
    private readonly show: () => Show,
    private readonly look: () => Look,
    private readonly arrangement: () => Arrangement,
    scrolledAway: () => void,
  ) {
    const released = (): void => {
      this.#ready = undefined;
      this.#scenery.release();
    };
    this.#box = new CanvasBox(host, { boxChanged: () => this.#repaint(), scrolledAway, released });
    this.#scenery = new Scenery(this.canvas);
    host.addController(this);
  }

  get canvas(): HTMLCanvasElement {
    return this.#box.canvas;
  }

  get scenery(): HTMLElement {
    return this.#scenery.element;
  }

  /** The score in the HUD, which counts up to the real one. Its first step needs no frame. */
  get shownScore(): number {
    const { status, session } = this.show();
    if (status !== 'playing') return session.score;
    this.#counter.approach(session.score, 0);
    return this.#counter.shown;
  }

  redraw(): void {
    if (this.#box.isVisible) this.#loop.wake(this.host.window);
  }

  /** Brings a waiting game's clock up to the present. */
  readClock(): void {
    this.#loop.catchUp();
  }

  shake(pixels: number): void {
    if (this.look().calm) return;
    const translate = [0, 1, -0.8, 0.5, -0.3, 0].map(
      (swing) => `${swing * pixels * 0.5}px ${swing * pixels}px`,
    );
    // In steps, since each change of an animation costs a style pass.
    this.canvas.animate({ translate }, { duration: 240, easing: 'steps(5, start)' });
  }

  started(): void {
    this.#loop.rewind();
  }

  /** Time spent in the last status does not count in this one. */
  statusChanged(): void {
    const { session, status } = this.show();
    this.#counter.shown = session.score;
    this.#loop.stop();
    if (status !== 'paused') this.redraw();
  }

  hostUpdated(): void {
    const surface = this.#surface();
    if (!surface) return;
    const { session } = this.show();
    if (this.#painted.get(surface) !== session) this.#repaint();
    this.#scenery.follow(session, surface, this.arrangement());
  }

  hostDisconnected(): void {
    this.#loop.catchUp();
    this.#loop.stop();
  }

  isRunning(): boolean {
    return this.show().status === 'playing';
  }

  isMoving(): boolean {
    return this.show().isMoving;
  }

  ticksToAlarm(): number {
    const { tick, tickLimit } = this.show().session.run.state;
    return tickLimit === Infinity ? Infinity : TICKS_PER_SECOND - (tick % TICKS_PER_SECOND);
  }

  advance(ticks: number): void {
    const show = this.show();
    const { state } = show.session.run;
    const onClock = Math.ceil(secondsLeft(state));
    show.advance(ticks);
    if (Math.ceil(secondsLeft(state)) !== onClock) this.host.requestUpdate('figures');
  }

  draw(frame: Frame): boolean {
    const { session, status, countdown } = this.show();
    const ready = this.#ready;
    const isReady = ready?.session === session && ready.level === session.level;
    const surface = isReady ? ready.surface : this.#prepare(session);
    if (!surface) return false;
    if (countdown !== this.#countdown) this.host.requestUpdate();
    this.#countdown = countdown;
    if (this.#counter.approach(session.score, frame.seconds)) this.host.requestUpdate('figures');
    if (isReady && frame.seconds && !frame.slowSeconds && session.view.isSlow?.()) return true;
    const moment = status === 'over' || countdown ? { ...frame, blend: 1 } : frame;
    const viewMoves = session.view.draw(surface, moment);
    const effectsMove = session.stage.effects.draw(surface, frame.slowSeconds);
    surface.present();
    return status !== 'paused' && (viewMoves || effectsMove || this.shownScore !== session.score);
  }

  /** A new level may have other scenery. */
  #prepare(session: Session): Surface | undefined {
    const surface = this.#surface();
    if (!surface) return undefined;
    this.#scenery.follow(session, surface, this.arrangement());
    if (this.#painted.get(surface) !== session) surface.recycleLayers();
    this.#painted.set(surface, session);
    this.#ready = { session, level: session.level, surface };
    return surface;
  }

  #surface(): Surface | undefined {
    this.#ready = undefined;
    return this.#box.surface(this.show().session.field, this.look(), this.arrangement().isTurned);
  }

  #repaint(): void {
    this.#ready = undefined;
    if (this.#box.isVisible) this.#loop.repaint(this.host.window);
    else this.#loop.stop();
  }
}
