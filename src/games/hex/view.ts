import type { Compose, Paint, Surface } from '../../paint/surface.js';
import type { Frame, HappeningOf, View } from '../../shell/game.js';
import type { HexState } from './state.js';
import type { WellView } from './well-view.js';

const FADE_SECONDS = 0.7;

/** The whole picture: a backdrop, and each player's well on it. */
export class HexView implements View<HexState> {
  #backdrop = this.#createBackdrop();
  /** The last level's backdrop, while it fades. */
  #former?: { backdrop: Compose; alpha: number };

  constructor(
    private readonly wells: WellView[],
    private readonly paintBackdrop: Paint,
    readonly paintScenery: View['paintScenery'],
    private readonly differsByLevel = false,
  ) {}

  react(happening: HappeningOf<HexState>): void {
    if (happening.type === 'score') return;
    if (happening.type !== 'level-up') return this.wells[happening.player - 1]!.react(happening);
    if (!this.differsByLevel) return;
    this.#former = { backdrop: this.#backdrop, alpha: 1 };
    this.#backdrop = this.#createBackdrop();
  }

  draw(surface: Surface, frame: Frame): boolean {
    let isMoving = !!this.#former;
    if (this.#former) {
      if ((this.#former.alpha -= frame.slowSeconds / FADE_SECONDS) <= 0) this.#former = undefined;
      surface.invalidate(this.#drawStill);
    }
    for (const well of this.wells) {
      if (well.update(frame, surface.look.calm)) isMoving = true;
      if (well.isStale) surface.invalidate(this.#drawStill);
    }
    surface.layer(this.#drawStill);
    for (const well of this.wells) well.drawMoving(surface, frame.blend);
    return isMoving;
  }

  #createBackdrop(): Compose {
    return (surface) => surface.paint(this.paintBackdrop);
  }

  /** What is at rest is drawn once, so a frame costs only what moves. */
  readonly #drawStill = (surface: Surface): void => {
    surface.layer(this.#backdrop);
    if (this.#former) surface.layer(this.#former.backdrop, undefined, this.#former.alpha);
    for (const well of this.wells) well.drawStill(surface);
  };
}
