import { worldOf } from '../../../adventure/screens/guide.js';
import { paintLandscape } from '../../../adventure/screens/landscape.js';
import type { Point } from '../../../core/math.js';
import { TICKS_PER_SECOND } from '../../../core/state.js';
import type { Rgb } from '../../../paint/color.js';
import { newKey } from '../../../paint/diffed-canvas.js';
import type { Paint, Surface } from '../../../paint/surface.js';
import type { Frame, HappeningOf, View } from '../../../shell/game.js';
import { HEADINGS } from '../ball-art.js';
import { BallsView } from '../balls-view.js';
import { BoardView } from '../board-view.js';
import type { FuzzStage } from '../stage.js';
import { FuzzView } from '../view.js';
import { PIECE, YOUNG } from './piece-art.js';
import type { State } from './state.js';
import { landscapes } from './world-art.js';

const GOLD = 3;
const WORLD_KEYS = landscapes.map(newKey);
const FROST: Rgb = [150, 215, 255];

export class AdventureView extends FuzzView {
  override readonly paintScenery: View['paintScenery'];
  #young: (Point & { code: number })[] = [];

  constructor(stage: FuzzStage) {
    const paintWorld: View['paintScenery'] = (ctx, look, around) =>
      paintLandscape(ctx, look, worldOf(landscapes, stage.state.level), around);
    const drawGround = (surface: Surface): void => {
      const { field } = surface;
      const paint: Paint = (ctx, look) =>
        paintWorld(ctx, look, { field, area: { x: 0, y: 0, ...field } });
      surface.paint(paint, undefined, [worldOf(WORLD_KEYS, stage.state.level)]);
    };
    // Only a new wall takes or moves one, and that redraws the board.
    const drawPickUps = (surface: Surface): void => {
      for (const { code, x, y } of (stage.state as State).pickUps)
        surface.sprite(PIECE, code * HEADINGS, x, y);
    };
    // The landscape stays upright on a field that is turned.
    const ground = (surface: Surface): void => surface.upright(() => drawGround(surface));
    const board = new BoardView(stage, ground, drawPickUps);
    super(stage, board, new BallsView(stage, PIECE));
    this.paintScenery = paintWorld;
  }

  override react(happening: HappeningOf<State>): void {
    super.react(happening);
    if (happening.type !== 'take' && happening.type !== 'smash') return;
    const { effects } = this.stage;
    const { x, y } = happening;
    const color = happening.type === 'take' ? happening.code % 10 || GOLD : 0;
    effects.burst(x, y, color, { count: 10, size: 2 });
    if (color) effects.ring(x, y, color, 3);
  }

  protected override readonly drawOnBoard = (surface: Surface, frame: Frame): void => {
    const { young, thawAt, tick } = this.stage.state as State;
    if (tick < thawAt) surface.fill(FROST, thawAt - tick > 2 * TICKS_PER_SECOND ? 0.35 : 0.17);
    // They only amble, so they move with the decoration.
    if (frame.slowSeconds || !frame.seconds)
      this.#young = young.map(({ code, x, y }) => ({ code, x, y }));
    for (const { code, x, y } of this.#young) surface.sprite(YOUNG, code * HEADINGS, x, y);
  };
}
