import type { Point } from '../../core/math.js';
import { RADIANS_PER_ANGLE } from '../../core/trig.js';
import type { Patch } from '../../paint/patches.js';
import { scaled, type Art, type Paint, type Pose, type Surface } from '../../paint/surface.js';
import type { Frame } from '../../shell/game.js';
import { GUIDE_DOT, GUIDE_END, OWN_LAUNCHER, OWN_MUZZLE } from './art.js';
import { pivotOf, pointAlong, trace, type Flight } from './flight.js';
import { centreOf, isNearLine, lineOf, occupied, type Piece } from './grid.js';
import { UPRIGHT } from './launcher.js';
import { seatOf } from './layout.js';
import { Motion, type Displacement } from './motion.js';
import { Reactions } from './reaction-view.js';
import type { HexKey, HexStage } from './stage.js';
import type { HexHappening, HexState, Well } from './state.js';

const GUIDE_START = 2.1;
const GUIDE_SPACING = 0.5;
const NEXT_SCALE = 0.82;

export type Place = 'board' | 'launcher' | 'leaving';

/** Draws one player's side. A game supplies the art. Positions are measured from the grid's origin. */
export abstract class WellView<State extends HexState = HexState, Key = HexKey> {
  /** Whether what `drawStill` drew is out of date. */
  isStale = false;
  protected readonly motion = new Motion();
  readonly #reactions: Reactions;
  #smallPiece?: Art;
  /** The level of the last shot, whose faces the pieces that it cleared still have. */
  #landedIn?: number;
  #aim?: Flight & { angle: number };

  protected abstract readonly piece: Art;
  protected abstract readonly line: Art;
  protected abstract variantOf(piece: Piece, place: Place): number;
  /** Whatever changes only when something happens. It goes under the pieces. */
  protected abstract drawFittings(surface: Surface): void;
  /** Drawn in every frame, over the board. */
  protected abstract drawMachinery(surface: Surface): void;

  constructor(
    protected readonly stage: HexStage<State, Key | HexKey>,
    protected readonly well: Well,
    protected readonly origin: Point,
  ) {
    this.#reactions = new Reactions(stage, well, origin, this.motion);
  }

  /** Where a shot fired now would go. */
  protected get aim(): Flight {
    const { angle } = this.well.launcher;
    if (this.#aim?.angle !== angle) this.#aim = { ...this.traceAim(), angle };
    return this.#aim;
  }

  /** The launcher's, in radians clockwise from upright. */
  protected get rotation(): number {
    return (UPRIGHT - this.well.launcher.angle) * RADIANS_PER_ANGLE;
  }

  protected get hasGuide(): boolean {
    return this.stage.state.guide;
  }

  protected traceAim(): Flight {
    return trace(this.well.grid, this.well.launcher.angle);
  }

  react(happening: HexHappening): void {
    this.#reactions.react(happening);
    if (happening.type === 'land') this.#landedIn = this.stage.cards?.level;
    this.#aim = undefined;
    if (!['fire', 'bounce', 'swap'].includes(happening.type)) this.isStale = true;
  }

  /** Returns whether anything is still moving. */
  update(frame: Frame, calm: boolean): boolean {
    if (this.motion.update(frame, calm)) this.isStale = true;
    return !this.motion.isResting;
  }

  drawStill(surface: Surface): void {
    const { motion } = this;
    const { grid } = this.well;
    this.isStale = false;
    const middle = { x: grid.columns / 2, y: lineOf(grid) + 0.04 };
    this.sprite(surface, this.line, Number(isNearLine(grid)), middle);
    this.drawFittings(surface);
    if (motion.isShifting) return;
    const resting = occupied(grid).filter((cell) => !motion.cells.has(cell));
    this.#drawCells(surface, resting);
  }

  drawMoving(surface: Surface, blend: number): void {
    const { motion, stage } = this;
    const { grid, shot } = this.well;
    this.#drawCells(surface, motion.isShifting ? occupied(grid) : motion.cells.keys());
    const isAiming = !shot && !motion.isShifting && !stage.state.outcome;
    if (isAiming && this.hasGuide) this.#drawGuide(surface);
    this.drawMachinery(surface);
    this.#drawRounds(surface);
    if (shot) {
      const flown = shot.flown - (1 - blend) * stage.state.shotPace;
      const shown = surface.look.launcher ? Math.max(OWN_MUZZLE, flown) : flown;
      const { x, y } = pointAlong(shot.path, shown);
      this.#drawPiece(surface, { x, y, color: shot.color }, 'launcher');
    }
    for (const piece of motion.leaving) {
      this.#drawPiece(surface, piece, 'leaving', motion.displacementOf(piece));
    }
  }

  /** Draws the part of the launcher that turns, which a shot kicks back along its length. */
  protected drawBarrel(surface: Surface, art: Art, kick: number): void {
    const { rotation } = this;
    this.sprite(surface, art, 0, this.#ahead(-kick * this.motion.recoil), { rotation });
  }

  protected drawOwnLauncher(surface: Surface): void {
    this.drawBarrel(surface, OWN_LAUNCHER, 0.25);
  }

  protected sprite(surface: Surface, art: Art, variant: number, at: Point, pose?: Pose): void {
    surface.sprite(art, variant, this.origin.x + at.x, this.origin.y + at.y, pose);
  }

  protected paint(surface: Surface, paint: Paint, area: Patch, inputs?: number[]): void {
    const { x, y } = this.origin;
    const fromOrigin: Paint = (ctx, look) => {
      ctx.translate(x, y);
      paint(ctx, look);
    };
    surface.paint(fromOrigin, { ...area, x: x + area.x, y: y + area.y }, inputs);
  }

  /** A point on the line of fire. */
  #ahead(distance: number): Point {
    const { x, y } = pivotOf(this.well.grid);
    const { rotation } = this;
    return { x: x + Math.sin(rotation) * distance, y: y - Math.cos(rotation) * distance };
  }

  #drawPiece(
    surface: Surface,
    piece: Piece,
    place: Place,
    moved?: Displacement,
    isNext = false,
  ): void {
    const at = moved ? { x: piece.x + moved.x, y: piece.y + moved.y } : piece;
    const { cards } = this.stage;
    if (!cards) {
      const art = isNext ? (this.#smallPiece ??= scaled(this.piece, NEXT_SCALE)) : this.piece;
      return this.sprite(surface, art, this.variantOf(piece, place), at, moved?.pose);
    }
    const level = place === 'leaving' ? this.#landedIn : cards.level;
    // A shot turns over as it lands, so one that has missed shows its answer.
    const side = place === 'launcher' ? 0 : cards.targetSide(piece.color, piece.x, level);
    const card = cards.art(
      surface,
      cards.face(piece.color, side, level),
      side || isNext ? 'ball' : 'lit ball',
    );
    this.sprite(surface, card, 0, at, moved?.pose);
  }

  #drawCells(surface: Surface, cells: Iterable<number>): void {
    const { motion } = this;
    const { grid } = this.well;
    const offset = motion.offsetOf('pieces');
    for (const cell of cells) {
      const color = grid.cells[cell];
      if (!color) continue;
      const { x, y } = centreOf(grid, cell);
      const piece = { x, y: y + offset, color };
      this.#drawPiece(surface, piece, 'board', motion.displacementOf(motion.cells.get(cell)));
    }
  }

  #drawRounds(surface: Surface): void {
    const { motion } = this;
    const { launcher } = this.well;
    const [loaded, next] = launcher.rounds;
    const waiting = motion.displacementOf(motion.rounds[1]);
    const seated = { ...seatOf(this.stage.state), color: next!.color };
    this.#drawPiece(surface, seated, 'launcher', waiting, true);
    const ready = { ...this.#ahead(surface.look.launcher ? OWN_MUZZLE : 0), color: loaded!.color };
    this.#drawPiece(surface, ready, 'launcher', motion.displacementOf(motion.rounds[0]));
  }

  /** Dots as far as the second bounce, and the cell if the shot gets there first. */
  #drawGuide(surface: Surface): void {
    const { grid, launcher } = this.well;
    const { path, cell } = this.aim;
    const { color } = launcher.rounds[0]!;
    const end = (path[2] ?? path[1]!).distance - GUIDE_SPACING;
    for (let distance = GUIDE_START; distance < end; distance += GUIDE_SPACING) {
      this.sprite(surface, GUIDE_DOT, color, pointAlong(path, distance));
    }
    if (path.length <= 3) this.sprite(surface, GUIDE_END, color, centreOf(grid, cell));
  }
}
