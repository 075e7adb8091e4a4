import type { Point } from '../../core/math.js';
import { Effects } from '../../paint/effects.js';
import { drawLabel } from '../../paint/label.js';
import { around, type Patch } from '../../paint/patches.js';
import { scaled, type Art, type Paint, type Pose, type Surface } from '../../paint/surface.js';
import { losingLine } from '../hex/art.js';
import { pivotOf } from '../hex/flight.js';
import { lineOf, ROW_HEIGHT, type Piece } from '../hex/grid.js';
import type { Layout } from '../hex/layout.js';
import type { HexHappening } from '../hex/state.js';
import { HexView } from '../hex/view.js';
import { WellView } from '../hex/well-view.js';
import { BUBBLE } from './bubble-art.js';
import { paintCabinet, ROOF } from './cabinet-art.js';
import { INSET_SCALE } from './layout-view.js';
import {
  ARROW,
  CUP,
  gear,
  gearFrame,
  paintCounter,
  paintShaft,
  press,
  PRESS_HEIGHT,
} from './machine-art.js';
import { paintHall } from './scenery-art.js';
import type { Key, StackStage } from './stage.js';
import type { State } from './state.js';

const BIG_GEAR = gear(0.88, 16, false);
const SMALL_GEAR = gear(0.44, 8, true);

const shrink = ({ x, y }: Point): Point => ({ x: x * INSET_SCALE, y: y * INSET_SCALE });

class StackView extends WellView<State, Key> {
  protected readonly piece = BUBBLE;
  protected readonly line = losingLine(this.well.grid.columns, (look) => look.text);
  readonly #press = press(this.well.grid.columns, this.stage.state.pressure);
  /** A rival's name and keys show until their first shot. */
  #hasFired = false;

  protected override get hasGuide(): boolean {
    return super.hasGuide && !this.#isComputer;
  }

  get #isComputer(): boolean {
    return this.well.player === 2 && this.stage.state.computer !== null;
  }

  get #dial(): Point {
    const { x, y } = pivotOf(this.well.grid);
    return { x: x + (this.stage.state.isCompact ? 2 : 2.75), y: y + 0.3 };
  }

  override react(happening: HexHappening): void {
    super.react(happening);
    this.#hasFired ||= happening.type === 'fire';
    if (happening.type === 'shift' && happening.ceiling > 0) this.stage.shake(3);
    if (happening.type !== 'threat') return;
    const { x, y } = this.#dial;
    this.stage.effects.ring(this.origin.x + x, this.origin.y + y, 1, 1.8);
  }

  protected variantOf({ color }: Piece): number {
    return color;
  }

  protected drawFittings(surface: Surface): void {
    const { grid, player } = this.well;
    const { mode, level, threats } = this.stage.state;
    const { count, coming } = threats[player - 1]!;
    const points = coming.reduce((sum, lot) => sum + lot.count, count);
    const idle = String(mode === 'versus' ? this.well.score : level);
    const dial = this.#dial;
    if (!this.motion.isShifting) this.#drawShaft(surface, grid.ceiling * ROW_HEIGHT);
    const paintDial: Paint = (ctx, look) => {
      ctx.translate(dial.x, dial.y);
      paintCounter(ctx, look, points ? this.stage.text('plus', { points }) : idle, points > 0);
    };
    this.paint(surface, paintDial, around(0.8, dial));
  }

  #drawShaft(surface: Surface, bottom: number): void {
    const { columns } = this.well.grid;
    const area = { x: 0, y: -ROOF, width: columns, height: ROOF + bottom };
    this.paint(surface, (ctx, look) => paintShaft(ctx, look, columns, bottom), area);
  }

  #drawPress(surface: Surface): void {
    const { motion } = this;
    const { grid, countdown } = this.well;
    const bottom = grid.ceiling * ROW_HEIGHT + motion.offsetOf('ceiling');
    if (motion.isShifting) this.#drawShaft(surface, bottom);
    const at = { x: grid.columns / 2 + motion.tremor, y: bottom - PRESS_HEIGHT / 2 };
    this.sprite(surface, this.#press, countdown < Infinity ? countdown : 0, at);
  }

  protected drawMachinery(surface: Surface): void {
    const { state, status } = this.stage;
    this.#drawPress(surface);
    if (surface.look.launcher) this.drawOwnLauncher(surface);
    else this.#drawLauncher(surface);
    const isNew = status !== 'ready' && !this.#hasFired;
    if (state.mode === 'versus' && !state.isInset && isNew) this.#introduce(surface);
  }

  #drawLauncher(surface: Surface): void {
    const pivot = pivotOf(this.well.grid);
    const { rotation } = this;
    for (const side of this.stage.state.isCompact ? [] : [-1.2, 1.2]) {
      this.sprite(surface, SMALL_GEAR, gearFrame(-2 * rotation), {
        x: pivot.x + side,
        y: pivot.y + 0.6,
      });
    }
    this.sprite(surface, BIG_GEAR, gearFrame(rotation), pivot);
    this.drawBarrel(surface, ARROW, 0.45);
    this.sprite(surface, CUP, 0, pivot);
  }

  #introduce(surface: Surface): void {
    const { stage, origin } = this;
    const { grid, player } = this.well;
    const person = stage.state.computer ? 'you' : 'player';
    const lines = [stage.text(this.#isComputer ? 'computer' : person, { player })];
    const sharesKeys = !stage.state.computer && !matchMedia('(pointer: coarse)').matches;
    if (sharesKeys) lines.push(stage.text(`keys${player}`));
    const size = surface.field.width / 30;
    lines.forEach((line, index) => {
      const y = origin.y + lineOf(grid) + size * (1.6 * index - 3.4);
      drawLabel(surface, line, { x: origin.x + grid.columns / 2, y }, index ? size : size * 1.4);
    });
  }
}

/** The rival's board, small, and with nothing that would distract from the player's own. */
class InsetView extends StackView {
  readonly #small = new WeakMap<Art, Art>();

  constructor(stage: StackStage, origin: Point) {
    // Nobody draws these effects.
    const quiet = { effects: new Effects(), shake() {} };
    super(Object.assign(Object.create(stage) as StackStage, quiet), stage.state.wells[1]!, origin);
  }

  protected override get hasGuide(): boolean {
    return false;
  }

  protected override sprite(
    surface: Surface,
    art: Art,
    variant: number,
    at: Point,
    pose?: Pose,
  ): void {
    if (!this.#small.has(art)) this.#small.set(art, scaled(art, INSET_SCALE));
    super.sprite(surface, this.#small.get(art)!, variant, shrink(at), pose);
  }

  protected override paint(surface: Surface, paint: Paint, area: Patch): void {
    const { x: width, y: height } = shrink({ x: area.width, y: area.height });
    const small: Paint = (ctx, look) => {
      ctx.scale(INSET_SCALE, INSET_SCALE);
      paint(ctx, look);
    };
    super.paint(surface, small, { ...shrink(area), width, height });
  }
}

export function createView(stage: StackStage, layout: Layout): HexView {
  const { state } = stage;
  return new HexView(
    layout.origins.map((origin, index) =>
      origin.scale
        ? new InsetView(stage, origin)
        : new StackView(stage, state.wells[index]!, origin),
    ),
    (ctx, look) => paintCabinet(ctx, look, state, layout),
    (ctx, look, around) => paintHall(ctx, look, around, state),
    true,
  );
}
