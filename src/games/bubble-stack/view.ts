import { RADIANS_PER_ANGLE } from '../../core/trig.js';
import { paintLabel } from '../../paint/effects.js';
import type { Surface } from '../../paint/surface.js';
import { paintLine } from '../hex/art.js';
import { pivotOf } from '../hex/flight.js';
import { lineOf, ROW_HEIGHT } from '../hex/grid.js';
import { UPRIGHT } from '../hex/launcher.js';
import type { Layout } from '../hex/layout.js';
import type { HexHappening, Piece } from '../hex/state.js';
import { HexView } from '../hex/view.js';
import { WellView } from '../hex/well-view.js';
import { BUBBLE } from './bubble-art.js';
import { paintCabinet } from './cabinet-art.js';
import { ARROW, gear, paintCounter, paintLamps, paintPress } from './machine-art.js';
import type { Key, StackStage } from './stage.js';
import type { State } from './state.js';

const BIG_RADIUS = 0.88;
const SMALL_RADIUS = 0.44;
const BIG_GEAR = gear(BIG_RADIUS);
const SMALL_GEAR = gear(SMALL_RADIUS);

class StackView extends WellView<State, Key> {
  protected readonly piece = BUBBLE;
  /** A rival's name and keys show until their first shot. */
  #hasFired = false;

  protected override get hasGuide(): boolean {
    return super.hasGuide && !this.#isComputer;
  }

  get #isComputer(): boolean {
    return this.well.player === 2 && this.stage.state.computer !== null;
  }

  override react(happening: HexHappening): void {
    super.react(happening);
    this.#hasFired ||= happening.type === 'fire';
    if (happening.type === 'shift' && happening.ceiling > 0) this.stage.shake(3);
    if (happening.type !== 'threat') return;
    const { x, y } = pivotOf(this.well.grid);
    this.stage.effects.ring(this.origin.x + x + 2.75, this.origin.y + y + 0.3, 1, 1.8);
  }

  protected variantOf({ color }: Piece): number {
    return color;
  }

  protected drawFittings(surface: Surface): void {
    const { grid, player } = this.well;
    const { mode, level, threats } = this.stage.state;
    const points = threats[player - 1]!.count;
    const idle = mode === 'versus' ? '0' : String(level);
    const { x, y } = pivotOf(grid);
    this.paint(surface, (ctx, look) => {
      paintLine(ctx, grid, look.text);
      ctx.translate(x + 2.75, y + 0.3);
      paintCounter(ctx, look, points ? this.stage.text('plus', { points }) : idle, points > 0);
    });
  }

  protected override drawCeiling(surface: Surface): void {
    const { grid, countdown } = this.well;
    const { pressure } = this.stage.state;
    const offset = this.motion.offsetOf('ceiling');
    const bottom = grid.ceiling * ROW_HEIGHT + offset.y;
    this.paint(surface, (ctx, look) => {
      ctx.translate(offset.x, 0);
      paintPress(ctx, look, grid.columns, bottom);
      if (pressure < Infinity) paintLamps(ctx, look, grid.columns, bottom, countdown, pressure);
    });
  }

  protected drawLauncher(surface: Surface): void {
    const pivot = pivotOf(this.well.grid);
    const rotation = (UPRIGHT - this.well.launcher.angle) * RADIANS_PER_ANGLE;
    const driven = { rotation: (-rotation * BIG_RADIUS) / SMALL_RADIUS };
    for (const side of [-1.2, 1.2]) {
      this.sprite(surface, SMALL_GEAR, 1, { x: pivot.x + side, y: pivot.y + 0.6 }, driven);
    }
    this.sprite(surface, BIG_GEAR, 0, pivot, { rotation });
    this.sprite(surface, ARROW, 0, pivot, { rotation, squash: this.motion.recoil * 0.2 });
    const { state, status } = this.stage;
    if (state.mode === 'versus' && status !== 'ready' && !this.#hasFired) this.#introduce(surface);
  }

  #introduce(surface: Surface): void {
    const { stage, origin } = this;
    const { grid, player } = this.well;
    const lines = [stage.text(this.#isComputer ? 'computer' : 'player', { player })];
    const sharesKeys = !stage.state.computer && !matchMedia('(pointer: coarse)').matches;
    if (sharesKeys) lines.push(stage.text(`keys${player}`));
    const size = surface.field.width / 30;
    surface.paint((ctx) =>
      lines.forEach((line, index) => {
        const y = origin.y + lineOf(grid) + size * (1.6 * index - 3.4);
        paintLabel(ctx, surface, line, origin.x + grid.columns / 2, y, index ? size : size * 1.4);
      }),
    );
  }
}

export function createView(stage: StackStage, layout: Layout): HexView {
  const { state } = stage;
  return new HexView(
    state.wells.map((well, index) => new StackView(stage, well, layout.origins[index]!)),
    (ctx, look) => paintCabinet(ctx, look, state, layout),
  );
}
