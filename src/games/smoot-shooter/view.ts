import type { Point } from '../../core/math.js';
import { FULL_CIRCLE } from '../../paint/brush.js';
import { WHITE } from '../../paint/color.js';
import { scaled, type Art, type Surface } from '../../paint/surface.js';
import type { Frame } from '../../shell/game.js';
import { losingLine } from '../hex/art.js';
import { pivotOf } from '../hex/flight.js';
import { centreOf, lineOf } from '../hex/grid.js';
import type { Piece } from '../hex/grid.js';
import type { Layout } from '../hex/layout.js';
import type { HexStage } from '../hex/stage.js';
import { wellOf, type HexHappening, type HexState } from '../hex/state.js';
import { HexView } from '../hex/view.js';
import { WellView, type Place } from '../hex/well-view.js';
import { AXLE, BARREL, CARRIAGE, MISSES } from './cannon-art.js';
import { AHEAD, DIRECTIONS, SMOOT, smootVariant } from './creature-art.js';
import { missesAllowed, type State } from './rules.js';
import { paintBackdrop, paintCountryside } from './scenery-art.js';

/** Smoots this near the line are worried. */
const WORRY_DISTANCE = 2.8;
const SMALL_MISSES = scaled(MISSES, 0.65);

/** The smoots and their cannon. */
export abstract class CannonView<Own extends HexState> extends WellView<Own> {
  protected readonly piece: Art = SMOOT;
  protected readonly line = losingLine(this.well.grid.columns, () => WHITE);
  /** The cell that the smoots watch. Following cells, not angles, spares most repaints. */
  #watched = 0;

  override react(happening: HexHappening): void {
    super.react(happening);
    if (happening.type === 'rattle') this.stage.shake(2);
  }

  override update(frame: Frame, calm: boolean): boolean {
    const { cell } = this.well.shot ?? this.aim;
    if (cell !== this.#watched) this.isStale = true;
    this.#watched = cell;
    return super.update(frame, calm);
  }

  protected variantOf({ x, y, color }: Piece, place: Place): number {
    const { grid } = this.well;
    if (place === 'leaving') return smootVariant(color, AHEAD, true);
    const target: Point = centreOf(grid, this.#watched);
    const turn = Math.atan2(target.y - y, target.x - x) / FULL_CIRCLE;
    const gaze = Math.round((turn + 1) * DIRECTIONS) % DIRECTIONS;
    const isWorried = place === 'board' && y > lineOf(grid) - WORRY_DISTANCE;
    return smootVariant(color, gaze, isWorried);
  }

  protected drawMachinery(surface: Surface): void {
    if (surface.look.launcher) return this.drawOwnLauncher(surface);
    const pivot = pivotOf(this.well.grid);
    this.drawBarrel(surface, BARREL, 0.35);
    this.sprite(surface, CARRIAGE, 0, { x: pivot.x, y: pivot.y + AXLE });
  }
}

class SmootView extends CannonView<State> {
  protected drawFittings(surface: Surface): void {
    const { grid, countdown } = this.well;
    if (countdown === Infinity) return;
    const { x, y } = pivotOf(grid);
    const variant = 100 * missesAllowed(this.stage.state) + countdown;
    const [art, across] = this.stage.state.isCompact ? [SMALL_MISSES, 1.95] : [MISSES, 2.7];
    this.sprite(surface, art, variant, { x: x + across, y: y + 0.45 });
  }
}

export function createView(stage: HexStage<State>, layout: Layout): HexView {
  const well = new SmootView(stage, wellOf(stage.state), layout.origins[0]!);
  return new HexView(
    [well],
    (ctx, look) => paintBackdrop(ctx, look, stage.state, layout),
    (ctx, look, around) => paintCountryside(ctx, look, stage.state, layout, around),
  );
}
