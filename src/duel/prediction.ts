import type { Checked } from '../core/commands.js';
import type { Logged, Refusal } from '../core/run.js';
import type { Both, Move, RoundNews } from '../protocol/duel.js';
import { Lane } from './lane.js';
import {
  addMove,
  commandFor,
  CROSSING,
  isAim,
  moveOf,
  type DuelState,
  type Match,
} from './rules.js';

/** With more of the rival's play in hand than this, it is shown at twice the pace. */
const BUFFER_TICKS = 24;
/** The rival's board keeps at least this much of the notice in hand, if its play is known. */
const MARGIN_TICKS = 20;

/**
 * A round on one page. The player's board is in the present, and the rival's is as far behind as the
 * network makes it. Nothing is guessed but that no sent bubbles are late, so nothing is taken back.
 */
export class Prediction {
  readonly own: Lane;
  readonly rival: Lane;
  /** Whether bubbles were heard of after they were due, so that the player's board is wrong. */
  isWrong = false;
  readonly #moves: Both<Move[]>;
  #known: number;

  /** `state` is the opening position. */
  constructor(
    private readonly match: Match,
    state: DuelState,
    { moves: [own, rival], through }: Pick<RoundNews, 'moves' | 'through'>,
  ) {
    this.#moves = [[...own], [...rival]];
    this.#known = through[1];
    this.own = new Lane(match, state, 1, own);
    this.rival = new Lane(match, state, 2, rival);
    // Together, since each board needs what the other has sent.
    while (this.own.tick < through[0]) {
      if (this.rival.tick < this.#known) this.rival.step();
      this.own.step();
    }
    this.own.flush();
  }

  /** All that it takes to make it again. */
  get history(): Pick<RoundNews, 'moves' | 'through'> {
    return { moves: this.#moves, through: [this.own.tick, this.#known] };
  }

  get log(): Logged[] {
    return [...this.own.run.log!, ...this.rival.run.log!].sort((a, b) => a.tick - b.tick);
  }

  /** Carries out a command of the player's at once. */
  act({ type, value }: Checked): Move | Refusal {
    const { run, tick } = this.own;
    const move = moveOf({ tick, type, value });
    const refusal = run.send(commandFor(run, move, 1));
    if (refusal) return refusal;
    addMove(run, this.#moves[0], move);
    return move;
  }

  hear(through: number, moves: Move[]): void {
    this.#known = through;
    this.#moves[1].push(...moves);
    this.rival.waiting.push(...moves);
  }

  /** One tick of the player's, and as many of the rival's as keep their board moving evenly. */
  step(): void {
    const { own, rival } = this;
    const { notice } = this.match.rules.lanes;
    const pace = this.#known - rival.tick > BUFFER_TICKS ? 2 : 1;
    const wanted = Math.max(rival.tick + pace, own.tick - notice + MARGIN_TICKS);
    const until = Math.min(wanted, this.#known, own.tick + 1);
    const { happenings } = rival.run.state;
    while (rival.tick < until) {
      const before = happenings.length;
      rival.step();
      const isLate = rival.tick + notice <= own.tick;
      if (isLate && happenings.slice(before).some(({ type }) => type === CROSSING))
        this.isWrong = true;
    }
    this.#glide();
    own.step();
  }

  /** Turns the rival's launcher towards its next aim, which undoes this before it can matter. */
  #glide(): void {
    const { run, tick, waiting } = this.rival;
    const [next, last] = [waiting[0], run.log!.at(-1)];
    if (!next || next[1] !== last?.type || !isAim(run, next) || next[0] <= tick) return;
    const value = Math.round(last.value! + (next[2]! - last.value!) / (next[0] - tick + 1));
    run.send(commandFor(run, [tick, last.type, value], 2));
  }
}
