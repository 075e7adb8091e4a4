import type { Paint, Surface } from '../../paint/surface.js';
import type { Frame, HappeningOf, View } from '../../shell/game.js';
import type { HexState } from './state.js';
import type { WellView } from './well-view.js';

/** The whole picture: a backdrop, and each player's well on it. */
export class HexView implements View<HexState> {
  #isBackdropStale = false;

  /** The backdrop is painted again for each level. */
  constructor(
    private readonly wells: WellView[],
    private readonly paintBackdrop: Paint,
  ) {}

  react(happening: HappeningOf<HexState>): void {
    if (happening.type === 'score' || happening.type === 'level-up') return;
    if (happening.type === 'deal') this.#isBackdropStale = true;
    this.wells[happening.player - 1]!.react(happening);
  }

  draw(surface: Surface, { seconds, blend }: Frame): boolean {
    if (this.#isBackdropStale) surface.invalidate(this.#drawBackdrop);
    this.#isBackdropStale = false;
    let isMoving = false;
    for (const well of this.wells) {
      if (well.update(seconds, surface.look.calm)) isMoving = true;
      if (well.isStale) surface.invalidate(this.#drawStill);
    }
    surface.layer(this.#drawStill);
    for (const well of this.wells) well.drawMoving(surface, blend);
    return isMoving;
  }

  readonly #drawBackdrop = (surface: Surface): void => surface.paint(this.paintBackdrop);

  /** What is at rest is drawn once, so a frame costs only what moves. */
  readonly #drawStill = (surface: Surface): void => {
    surface.layer(this.#drawBackdrop);
    for (const well of this.wells) well.drawStill(surface);
  };
}
