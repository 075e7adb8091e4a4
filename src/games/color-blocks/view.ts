import { centreOf } from '../../core/cells.js';
import type { Point } from '../../core/math.js';
import { overshoot, wobble } from '../../paint/easing.js';
import { drawLabel } from '../../paint/label.js';
import type { Context } from '../../paint/brush.js';
import type { Look } from '../../paint/look.js';
import type { Surroundings } from '../../paint/scenery.js';
import type { Pose, Surface } from '../../paint/surface.js';
import type { Frame, HappeningOf, View } from '../../shell/game.js';
import { CARD_CURSOR, CURSOR, HALO, LIFTED_TILE, paintTray, TILE } from './art.js';
import type { PointedBy } from './cell-controls.js';
import { groupAt } from './grid.js';
import { Motion } from './motion.js';
import { pointsFor, type State } from './rules.js';
import { paintTable } from './scenery-art.js';
import { sidesOf } from './sides.js';
import type { BlocksStage } from './stage.js';

const POP_SECONDS = 0.17;
/** The blocks of a group share these, with at least one each. */
const POP_SPARKS = 12;
/** The longest that a pop takes to ripple through its group. */
const RIPPLE_SECONDS = 0.14;
const WOBBLE_SECONDS = 0.45;
const HINT_SECONDS = 0.9;

interface Popping extends Point {
  color: number;
  face?: string;
  age: number;
}

export class BlocksView implements View<State> {
  /** The cell that the mouse, a finger, the keyboard's cursor or a hint points at. */
  #pointed?: { cell: number; group: number[]; by: PointedBy; age: number };
  #refused?: { cell: number; age: number };
  #popping: Popping[] = [];
  #motion = new Motion();
  #isRestingStale = false;
  /** Empty without `pairs`. */
  #sides: number[];

  constructor(private readonly stage: BlocksStage) {
    this.#sides = stage.cards ? sidesOf(stage.state.grid) : [];
  }

  /** With `pairs`, the side that a block shows. */
  sideAt(cell: number): number | undefined {
    return this.#sides[cell];
  }

  point(cell: number | undefined, by: PointedBy = 'pointer'): void {
    const before = this.#pointed;
    if (cell === before?.cell && (!before || (by === before.by && by !== 'hint'))) return;
    this.#pointed =
      cell === undefined ? cell : { cell, group: groupAt(this.stage.state.grid, cell), by, age: 0 };
    this.stage.redraw();
  }

  unpoint(): void {
    if (this.#pointed?.by === 'pointer') this.point(undefined);
  }

  /** Shakes a block that cannot be removed. */
  refuse(cell: number): void {
    this.#refused = { cell, age: 0 };
    this.#isRestingStale = true;
    this.stage.redraw();
  }

  react(happening: HappeningOf<State>): void {
    const { state, cards } = this.stage;
    const { grid, classic } = state;
    if (happening.type === 'remove') {
      const ripple = this.#pop(happening.group, happening.color, happening.points);
      // Nothing falls through a block that has yet to pop.
      const wait = ripple + POP_SECONDS * 0.6;
      this.#motion.shift(grid, happening.origins, classic ? 'grow' : 'fall', wait);
    } else if (happening.type === 'undo') {
      this.#motion.shift(grid, happening.origins, 'grow');
    } else if (happening.type === 'deal') {
      this.#motion.shift(grid, [], 'fall', POP_SECONDS);
    } else if (happening.type === 'level-up' && !classic && this.#bringsNewSets(happening.level)) {
      this.#motion = new Motion();
      this.#motion.shift(grid, [], 'grow', 2 * POP_SECONDS);
    } else {
      return;
    }
    if (cards)
      this.#sides = sidesOf(grid, this.#sides, 'origins' in happening ? happening.origins : []);
    this.#isRestingStale = true;
    this.#refused = undefined;
    if (this.#pointed?.by === 'hint') this.#pointed = undefined;
    if (this.#pointed) this.#pointed.group = groupAt(grid, this.#pointed.cell);
  }

  paintScenery(ctx: Context, look: Look, around: Surroundings): void {
    paintTable(ctx, look, around, this.stage.state.colors);
  }

  draw(surface: Surface, { seconds }: Frame): boolean {
    this.#update(seconds, surface.look.calm);
    if (this.#isRestingStale) surface.invalidate(this.#drawResting);
    this.#isRestingStale = false;

    surface.layer(this.#drawResting);
    this.#drawMoving(surface);
    this.#drawPopping(surface);
    const isBusy = this.#motion.movers.size > 0 || this.#popping.length > 0 || !!this.#refused;
    const isHinting = this.#drawPointed(surface);
    return isBusy || isHinting;
  }

  readonly #drawTray = (surface: Surface): void => {
    surface.paint((ctx, look) => paintTray(ctx, look, this.stage.state.grid));
  };

  /** Blocks at rest are drawn once, so a frame costs only what moves. */
  readonly #drawResting = (surface: Surface): void => {
    surface.layer(this.#drawTray);
    this.stage.state.grid.cells.forEach((color, cell) => {
      if (!color || this.#motion.movers.has(cell) || cell === this.#refused?.cell) return;
      const { x, y } = this.#seenAt(cell);
      this.#drawTile(surface, cell, { x, y });
    });
  };

  #bringsNewSets(level: number): boolean {
    const { cards } = this.stage;
    return cards?.roundOf(level) !== cards?.roundOf(level - 1);
  }

  #drawTile(surface: Surface, cell: number, { x, y }: Point, pose?: Pose): void {
    const color = this.stage.state.grid.cells[cell]!;
    const face = this.stage.cards?.face(color, this.#sides[cell]!);
    if (face) surface.sprite(this.stage.cards!.art(surface, face, 'tile'), 0, x, y, pose);
    else surface.sprite(TILE, color, x, y, pose);
  }

  #seenAt(cell: number): Point {
    const { x, y } = centreOf(this.stage.state.grid, cell);
    const mover = this.#motion.movers.get(cell);
    return mover ? { x: x + mover.x, y: y + mover.y } : { x, y };
  }

  /** Returns the seconds until the last block begins to pop. */
  #pop(group: number[], color: number, points: number): number {
    const { effects, state, cards } = this.stage;
    const hit = this.#seenAt(group[0]!);
    const pace = Math.min(0.035, RIPPLE_SECONDS / Math.sqrt(group.length * 2));
    let ripple = 0;
    for (const cell of group) {
      const { x, y } = this.#seenAt(cell);
      const delay = Math.min(RIPPLE_SECONDS, Math.hypot(x - hit.x, y - hit.y) * pace);
      ripple = Math.max(ripple, delay);
      const face = cards?.face(color, this.#sides[cell]!);
      this.#popping.push({ x, y, color, face, age: -delay });
      effects.burst(x, y, color, {
        count: Math.ceil(POP_SPARKS / group.length),
        delay: delay + 0.06,
      });
    }
    const size = Math.min(1.9, 0.9 + group.length / 18);
    if (points) effects.float(hit.x, hit.y, this.stage.text('plus', { points }), size);
    if (group.length >= Math.max(10, state.grid.cells.length / 10)) {
      effects.ring(hit.x, hit.y, color, Math.sqrt(group.length));
      this.stage.shake(3);
    }
    return ripple;
  }

  #update(seconds: number, calm: boolean): void {
    if (this.#motion.update(seconds, this.stage.state.grid.rows, !calm))
      this.#isRestingStale = true;
    if (this.#popping.length) {
      this.#popping = this.#popping.filter((block) => (block.age += seconds) < POP_SECONDS);
    }
    if (this.#pointed) this.#pointed.age += seconds;
    if (this.#refused && (this.#refused.age += seconds) > WOBBLE_SECONDS) {
      this.#refused = undefined;
      this.#isRestingStale = true;
    }
  }

  #drawMoving(surface: Surface): void {
    const refused = this.#refused;
    for (const [cell, { growth }] of this.#motion.movers) {
      const { x, y } = this.#seenAt(cell);
      if (y < -0.5 || cell === refused?.cell) continue;
      this.#drawTile(
        surface,
        cell,
        { x, y },
        growth < 1 ? { scale: overshoot(growth) } : undefined,
      );
    }
    if (refused) {
      const { x, y } = this.#seenAt(refused.cell);
      const progress = refused.age / WOBBLE_SECONDS;
      const pose = surface.look.calm
        ? { alpha: 0.4 + 0.6 * progress }
        : { rotation: wobble(progress, 5) * 0.3 };
      this.#drawTile(surface, refused.cell, { x, y }, pose);
    }
  }

  #drawPopping(surface: Surface): void {
    for (const { x, y, color, face, age } of this.#popping) {
      const progress = Math.max(0, age / POP_SECONDS);
      // It swells a little before it shrinks away.
      const pose = surface.look.calm ? { alpha: 1 - progress } : { scale: overshoot(1 - progress) };
      const art = face ? this.stage.cards!.art(surface, face, 'lit tile') : LIFTED_TILE;
      surface.sprite(art, face ? 0 : color, x, y, progress ? pose : undefined);
    }
  }

  /** Returns whether a hint is still bobbing. */
  #drawPointed(surface: Surface): boolean {
    const { state, cards } = this.stage;
    if (!this.#pointed || state.outcome) return false;
    const { cell, group, by, age } = this.#pointed;
    const isCalm = !this.#motion.movers.size && !this.#popping.length && !(cards && this.#refused);
    // With pairs, lifting a group would give the answer away to whoever moved the mouse.
    const isLifted = isCalm && group.length > 1 && (!cards || by === 'hint');
    const isBobbing = by === 'hint' && age < HINT_SECONDS && !surface.look.calm;
    const lift = 0.04 + (isBobbing ? Math.abs(wobble(age / HINT_SECONDS, 3)) * 0.22 : 0);
    const { x, y } = centreOf(state.grid, cell);
    const color = state.grid.cells[cell]!;
    if (cards) {
      for (const member of isLifted ? group : isCalm && color ? [cell] : []) {
        const centre = centreOf(state.grid, member);
        const card = cards.art(surface, cards.face(color, this.#sides[member]!), 'lit tile');
        surface.sprite(card, 0, centre.x, centre.y - (isBobbing ? lift - 0.04 : 0));
      }
      if (by === 'cursor') surface.sprite(CARD_CURSOR, 0, x, y);
      return isBobbing;
    }
    if (isLifted) {
      const centres = group.map((member) => centreOf(state.grid, member));
      for (const centre of centres) surface.sprite(HALO, 0, centre.x, centre.y - lift);
      for (const centre of centres) surface.sprite(LIFTED_TILE, color, centre.x, centre.y - lift);
    }
    if (by === 'cursor') surface.sprite(CURSOR, 0, x, y - (isLifted ? lift : 0));
    if (isLifted) {
      const text = this.stage.text('plus', { points: pointsFor(state, group.length) });
      const size = Math.max(16 * surface.pixel, state.grid.columns / 30);
      const gap = 0.35 + size / 2;
      drawLabel(surface, text, { x, y: y < gap + size ? y + gap : y - gap }, size);
    }
    return isBobbing;
  }
}
