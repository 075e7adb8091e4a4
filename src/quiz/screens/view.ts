import type { Point, Size } from '../../core/math.js';
import { cardOf } from '../../paint/card-art.js';
import { overshoot, wobble } from '../../paint/easing.js';
import { scaled, type Surface } from '../../paint/surface.js';
import { nameOf } from '../../settings/pairs/faces.js';
import type { Frame, HappeningOf, Stage, View } from '../../shell/game.js';
import { choicesOf, placeOf } from '../choices.js';
import { FULL_RUN, runOf, type Answer, type QuizState } from '../state.js';
import { BADGE, EMPTY, POINTER, RIGHT, WRONG } from './badge-art.js';
import type { BoardView } from './board-view.js';
import type { Key } from './messages.js';

export type QuizStage = Stage<QuizState, Answer, Key>;

/** With a longer answer in the list, every choice is a tall tile. */
const LONGEST_ON_BALL = 20;
/** In seconds: a card's coming or going, a shot's flight, and all that follows an answer. */
const GROWTH = 0.2;
const FLIGHT = 0.2;
const LONGEST = 0.7;
const TICK = scaled(BADGE, 0.6);

/** The prompt and the choices, over the game's own board. */
export class QuizView implements View<QuizState> {
  /** The sets on offer, from the left. */
  choices!: number[];
  /** The lane that a pointer or the keys are on, or -1. */
  pointed = -1;
  readonly cardHeight: number;
  readonly paintScenery: View['paintScenery'];
  readonly #shape: 'ball' | 'tile';
  /** Seconds since the question came, or was answered. */
  #age = LONGEST;

  constructor(
    private readonly stage: QuizStage,
    readonly field: Size,
    private readonly board: BoardView,
    private readonly isRound?: boolean,
  ) {
    const isTall = stage.state.sets.some((set) => nameOf(set[1]!).length > LONGEST_ON_BALL);
    this.#shape = isRound && !isTall ? 'ball' : 'tile';
    this.cardHeight = field.width / (isTall ? 2.9 : 4);
    this.paintScenery = (...args) => board.view.paintScenery(...args);
    this.#deal();
  }

  centreOf(lane: number): Point {
    const { x, y } = placeOf(lane, this.choices.length);
    return { x: x * this.field.width, y: y * this.field.height };
  }

  point(lane: number, at = this.centreOf(lane)): void {
    this.pointed = lane;
    this.board.aim(at);
    if (lane >= 0) this.board.scene.load?.(lane + 1);
    this.stage.redraw();
  }

  react(happening: HappeningOf<QuizState>): void {
    const { stage } = this;
    if (happening.type === 'score') return;
    this.#age = 0;
    this.pointed = -1;
    if (happening.type !== 'answer') return this.#deal();
    // A replay on a page with other words may not have that choice.
    const lane = Math.max(0, this.choices.indexOf(happening.given));
    const at = this.centreOf(lane);
    const run = runOf(stage.state);
    this.board.strike(at, lane + 1, run);
    if (!run) return;
    stage.effects.ring(at.x, at.y, lane + 1, 1 + run, FLIGHT);
    stage.effects.float(at.x, at.y, stage.text('plus', happening as never), 1.2 + run / 4, FLIGHT);
  }

  draw(surface: Surface, moment: Frame): boolean {
    const { sets, queue, given, streak } = this.stage.state;
    const { width } = this.field;
    const { frame, sky } = surface.look;
    const isMoving = this.board.draw(surface, moment);
    this.#age += moment.seconds;
    // Blocks fill their field, and come out from behind the prompt.
    if (!this.isRound) surface.fill(sky[0], 1, { x: 0, y: 0, width, height: width / 4 });
    // The board steps back while the right answer is read.
    if (given !== null && !streak) surface.fill(frame, Math.min(0.6, this.#age));
    const prompt = cardOf(surface, sets[queue[0]!]![0]!, 'lit tile', 0.96 * width, 0.21 * width);
    surface.sprite(prompt, 0, width / 2, 0.115 * width);
    // A full run's ticks go out with the next question.
    const ticks = runOf(this.stage.state) % (given === null ? FULL_RUN : Infinity);
    for (let tick = 0; tick < FULL_RUN; tick++) {
      const x = width / 2 + 0.55 * (tick - 1.5);
      surface.sprite(TICK, tick < ticks ? RIGHT : EMPTY, x, 0.22 * width);
    }
    this.choices.forEach((set, lane) => this.#drawChoice(surface, set, lane));
    return isMoving || this.#age < LONGEST;
  }

  #deal(): void {
    this.choices = choicesOf(this.stage.state);
    this.board.scene.deal?.(this.choices.length);
  }

  #drawChoice(surface: Surface, set: number, lane: number): void {
    const { sets, queue, given, streak } = this.stage.state;
    const { cardHeight } = this;
    const { calm } = surface.look;
    const { x, y } = this.centreOf(lane);
    const isRight = given !== null && set === queue[0];
    const isWrong = set === given && !isRight;
    const gone = (this.#age - (isRight ? FLIGHT : 0)) / GROWTH;
    // After a wrong answer, it and the right one stay to be read.
    const stays = !streak && (isRight || isWrong);
    const presence = given === null ? gone - lane / 4 : stays ? 1 : 1 - gone;
    const isPointed = lane === this.pointed;
    const pose = calm ? { alpha: presence } : { scale: presence > 0 ? overshoot(presence) : 0 };
    const shake = isWrong && !calm ? 0.2 * wobble(this.#age / LONGEST, 7) : 0;
    const width = this.#shape === 'ball' ? cardHeight : this.field.width / this.choices.length;
    const style = isRight ? (`lit ${this.#shape}` as const) : this.#shape;
    const art = cardOf(surface, sets[set]![1]!, style, width, cardHeight);
    surface.sprite(art, lane + 1, x + shake, y - (isPointed ? 0.15 : 0), pose);
    const badge = isRight ? RIGHT : isWrong ? WRONG : isPointed && POINTER;
    if (badge) surface.sprite(BADGE, badge, x, y + cardHeight / 2 + 0.1, pose);
  }
}
