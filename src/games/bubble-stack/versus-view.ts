import type { Point } from '../../core/math.js';
import { withOwn } from '../../core/with-own.js';
import { Effects } from '../../paint/effects.js';
import { drawLabel } from '../../paint/label.js';
import type { Patch } from '../../paint/patches.js';
import { scaled, type Art, type Paint, type Pose, type Surface } from '../../paint/surface.js';
import { lineOf } from '../hex/grid.js';
import type { HexHappening } from '../hex/state.js';
import { INSET_SCALE } from './layout-view.js';
import { StackView } from './stack-view.js';
import type { StackStage } from './stage.js';

const shrink = ({ x, y }: Point): Point => ({ x: x * INSET_SCALE, y: y * INSET_SCALE });

/** One of two boards. Its player's name and keys show until their first shot. */
export class VersusView extends StackView {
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
  }

  protected override drawMachinery(surface: Surface): void {
    const { state, status } = this.stage;
    super.drawMachinery(surface);
    if (!state.isInset && status !== 'ready' && !this.#hasFired) this.#introduce(surface);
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
export class InsetView extends StackView {
  readonly #small = new WeakMap<Art, Art>();

  constructor(stage: StackStage, origin: Point) {
    // Nobody draws these effects.
    const quiet = { effects: new Effects(), shake() {} };
    super(withOwn(stage, quiet), stage.state.wells[1]!, origin);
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

  protected override paint(surface: Surface, paint: Paint, area: Patch, inputs?: number[]): void {
    const { x: width, y: height } = shrink({ x: area.width, y: area.height });
    const small: Paint = (ctx, look) => {
      ctx.scale(INSET_SCALE, INSET_SCALE);
      paint(ctx, look);
    };
    super.paint(surface, small, { ...shrink(area), width, height }, inputs);
  }
}
