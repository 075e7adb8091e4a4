import type { Point } from '../../core/math.js';
import { around } from '../../paint/patches.js';
import type { Art, Paint, Surface } from '../../paint/surface.js';
import { losingLine } from '../hex/art.js';
import { pivotOf } from '../hex/flight.js';
import { ROW_HEIGHT, type Piece } from '../hex/grid.js';
import type { HexHappening } from '../hex/state.js';
import { WellView } from '../hex/well-view.js';
import { BUBBLE } from './bubble-art.js';
import { ROOF } from './cabinet-art.js';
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
import type { Key } from './stage.js';
import type { State } from './state.js';

const BIG_GEAR = gear(0.88, 16, false);
const SMALL_GEAR = gear(0.44, 8, true);

export class StackView extends WellView<State, Key> {
  protected readonly piece: Art = BUBBLE;
  protected readonly line = losingLine(this.well.grid.columns, (look) => look.text);
  readonly #press = press(this.well.grid.columns, this.stage.state.pressure);

  get #dial(): Point {
    const { x, y } = pivotOf(this.well.grid);
    return { x: x + (this.stage.state.isCompact ? 2 : 2.75), y: y + 0.3 };
  }

  override react(happening: HexHappening): void {
    super.react(happening);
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
    const idle = mode === 'versus' ? this.well.score : level;
    const dial = this.#dial;
    if (!this.motion.isShifting) this.#drawShaft(surface, grid.ceiling * ROW_HEIGHT);
    const paintDial: Paint = (ctx, look) => {
      ctx.translate(dial.x, dial.y);
      const text = points ? this.stage.text('plus', { points }) : String(idle);
      paintCounter(ctx, look, text, points > 0);
    };
    this.paint(surface, paintDial, around(0.8, dial), [points, idle]);
  }

  #drawShaft(surface: Surface, bottom: number): void {
    const { columns } = this.well.grid;
    const area = { x: 0, y: -ROOF, width: columns, height: ROOF + bottom };
    this.paint(surface, (ctx, look) => paintShaft(ctx, look, columns, bottom), area, []);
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
    this.#drawPress(surface);
    if (surface.look.launcher) this.drawOwnLauncher(surface);
    else this.#drawLauncher(surface);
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
}
