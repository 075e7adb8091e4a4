import { colorIn } from '../../../adventure/level.js';
import { worldOf } from '../../../adventure/screens/guide.js';
import { paintLandscape } from '../../../adventure/screens/landscape.js';
import type { Point } from '../../../core/math.js';
import { paintOwnBackdrop } from '../../../paint/author-art.js';
import { WHITE } from '../../../paint/color.js';
import { drawLabel } from '../../../paint/label.js';
import type { Surface } from '../../../paint/surface.js';
import type { View } from '../../../shell/game.js';
import { levelLayout } from '../../hex/adventure/layout-view.js';
import { losingLine } from '../../hex/art.js';
import type { Flight } from '../../hex/flight.js';
import { ROW_HEIGHT } from '../../hex/grid.js';
import type { Layout } from '../../hex/layout.js';
import { wellOf, type HexHappening, type Landing } from '../../hex/state.js';
import { HexView } from '../../hex/view.js';
import { paintPlate, paintWell, ROOF, WALL } from '../cabinet-art.js';
import { StackView } from '../stack-view.js';
import { PIECE } from './piece-art.js';
import { kindOf, PEG } from './pieces.js';
import { aimOf } from './rules.js';
import type { State } from './state.js';
import type { AdventureStage } from './stage.js';
import { landscapes } from './world-art.js';

const ASPECT = 8.84 / 14.176;
const GOLD = 3;

export const layoutOf = (state: State): Layout => levelLayout(state, ASPECT, WALL, ROOF);

class AdventureWellView extends StackView {
  declare protected readonly stage: AdventureStage;
  protected override readonly piece = PIECE;
  protected override readonly line = losingLine(this.well.grid.columns, () => WHITE);

  protected override traceAim(): Flight {
    return aimOf(this.stage.state);
  }

  override react(happening: HexHappening): void {
    super.react(happening);
    if (happening.type === 'land') this.#celebrate(happening);
    if (happening.type !== 'bounce') return;
    const { pegs, knocks } = this.stage.state;
    const flown = this.well.shot?.flown ?? 0;
    // The shot has just passed the latest peg that it hit, or else a wall.
    const peg = pegs[knocks.findIndex((at) => at !== null && at <= flown && at > flown - 1)];
    if (peg) this.#sparkle(peg);
  }

  protected override drawMachinery(surface: Surface): void {
    const { pegs, knocks } = this.stage.state;
    pegs.forEach((peg, place) => {
      const isHit = (knocks[place] ?? Infinity) <= (this.well.shot?.flown ?? 0);
      if (!isHit) this.sprite(surface, PIECE, PEG, peg);
    });
    super.drawMachinery(surface);
    this.#drawWaiting(surface);
  }

  /** Without this count on the press, a deep board would seem to refill for ever. */
  #drawWaiting(surface: Surface): void {
    const { origin, stage, motion } = this;
    const { columns, ceiling } = this.well.grid;
    const { length } = stage.state.reserve.flat().filter(Boolean);
    const y = origin.y + ceiling * ROW_HEIGHT + motion.offsetOf('ceiling') - 0.42;
    if (length) drawLabel(surface, `+${length}`, { x: origin.x + columns - 0.7, y }, 0.42);
  }

  /** One ring, for the strongest piece. Rings are strokes, which are costly. */
  #celebrate({ popped }: Landing): void {
    const { origin, stage } = this;
    const [star, paint] = ['star', 'paint'].map((kind) =>
      popped.find(({ color }) => kindOf(color) === kind),
    );
    const strongest = star ?? paint;
    if (!strongest) return;
    const { x, y, color } = strongest;
    stage.effects.ring(origin.x + x, origin.y + y, colorIn(color) || GOLD, star ? 4 : 2);
    this.#sparkle(strongest);
    if (star) stage.shake(4);
  }

  #sparkle({ x, y }: Point): void {
    const { origin, stage } = this;
    stage.effects.burst(origin.x + x, origin.y + y, GOLD, { size: 1.4 });
  }
}

export function createView(stage: AdventureStage): HexView {
  const { state } = stage;
  const { field, origins } = layoutOf(state);
  const origin = origins[0]!;
  const paintScenery: View['paintScenery'] = (ctx, look, around) =>
    paintLandscape(ctx, look, worldOf(landscapes, state.level), around);
  return new HexView(
    [new AdventureWellView(stage, wellOf(state), origin)],
    (ctx, look) => {
      if (!paintOwnBackdrop(ctx, look))
        paintScenery(ctx, look, { field, area: { x: 0, y: 0, ...field } });
      ctx.translate(origin.x, origin.y);
      paintPlate(ctx, look, [-WALL, -ROOF - 0.3, state.columns + 2 * WALL, 0.32]);
      paintWell(ctx, look, state, WALL);
    },
    paintScenery,
  );
}
