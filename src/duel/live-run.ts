import { check, type Checked } from '../core/commands.js';
import { Run, type Logged, type Refusal, type RunConfig } from '../core/run.js';
import type { Happening, Scored } from '../core/state.js';
import type { Move, RoundNews, Verdict } from '../protocol/duel.js';
import { Arbiter } from './arbiter.js';
import { Prediction } from './prediction.js';
import { PLAYERS, type DuelState, type Match } from './rules.js';

/** Frames set the pace, which keeps motion even, while they are this near the duel's clock. */
const SLACK_TICKS = 3;
/** After a longer gap, what happened meanwhile is not acted out. */
const LONGEST_GAP_TICKS = 45;

/** What a run needs of its connection. */
export interface Uplink {
  /** The duel's clock, in ticks. */
  clock(): number;
  /** Whether commands would reach the server. */
  isOpen(): boolean;
  /** Time has passed, or a command has been carried out. */
  played(move?: Move): void;
}

/** A round as a page shows it: a run like any other, which keeps to the server's clock and word. */
export class LiveRun<Config extends RunConfig = RunConfig> extends Run<Config, DuelState> {
  /** How often the boards had to be put right. */
  repairs = 0;
  #prediction!: Prediction;
  #finalLog?: readonly Logged[] | null;
  /** Each player's score, as far as happenings have told it. */
  readonly #told = [0, 0];
  #aim?: Checked;

  constructor(
    private readonly match: Match<Config>,
    seed: string,
    private readonly uplink: Uplink,
  ) {
    super(match.rules, match.config, seed);
  }

  override get log(): readonly Logged[] | null {
    return this.#finalLog ?? this.#prediction.log;
  }

  /** The tick of each board. */
  get ticks(): [own: number, rival: number] {
    return [this.#prediction.own.tick, this.#prediction.rival.tick];
  }

  /** Time cannot be made to pass, so a command that is too soon is refused. */
  override isTooSoon(): boolean {
    return false;
  }

  override send(command: unknown): Refusal | undefined {
    const checked = check(this.forms, command);
    if (!checked) return 'malformed';
    if (checked.player !== 1) return 'seat';
    if (this.state.outcome) return 'over';
    this.#keepTime(0);
    if (this.forms[checked.type]!.isAim) this.#aim = checked;
    else if (!this.#mayMove(checked)) return 'fast';
    else this.moves = this.scoresBefore.push(this.state.score);
    const move = this.#prediction.act(checked);
    if (typeof move === 'string') return move;
    // A key that is held moves the aim on from where it was.
    if (this.match.rules.release?.(this.state)) this.#aim = undefined;
    this.#collect();
    this.uplink.played(move);
    return undefined;
  }

  override advance(ticks = 1): number {
    if (this.state.outcome) return ticks;
    this.#keepTime(ticks);
    this.uplink.played();
    return ticks;
  }

  hear(through: number, moves: Move[]): void {
    this.#prediction.hear(through, moves);
  }

  /** Takes the server's word for all that has happened. */
  adopt(round: RoundNews): void {
    if (this.state.outcome) return;
    if (round.verdict) return this.#conclude(round, round.verdict);
    this.#rebuild(round);
    this.#keepTime(0);
    // The server may have missed where the player points, and that a key is up.
    const held = this.match.rules.release?.(this.state);
    for (const command of [held && check(this.forms, held), this.#aim]) {
      const move = command && this.#prediction.act(command);
      if (Array.isArray(move)) this.uplink.played(move);
    }
    this.#aim = undefined;
  }

  /** A shot that the server would never hear of would only be taken back. A key may always be let go. */
  #mayMove({ type, value }: Checked): boolean {
    const held = this.match.rules.release?.(this.state);
    const release = held && check(this.forms, held);
    if (release?.type === type && release.value === value) return true;
    return this.uplink.isOpen() && this.uplink.clock() >= 0;
  }

  #keepTime(ticks: number): void {
    const prediction = this.#prediction;
    const { own } = prediction;
    const clock = this.uplink.clock();
    const wanted = own.tick + ticks;
    const tick = Math.abs(wanted - clock) <= SLACK_TICKS ? wanted : clock;
    const isLeap = tick - own.tick > LONGEST_GAP_TICKS;
    while (own.tick < tick) prediction.step();
    if (prediction.isWrong) {
      this.repairs++;
      this.#rebuild(prediction.history);
    } else if (isLeap) this.#skipOver();
    else this.#collect();
  }

  #rebuild(history: Prediction['history']): void {
    this.#become(this.match.rules.create(this.config, this.seed));
    this.#prediction = new Prediction(this.match, this.state, history);
    this.#skipOver();
  }

  #conclude({ moves }: RoundNews, { tick, ...outcome }: Verdict): void {
    const arbiter = new Arbiter(this.match, this.seed, moves);
    arbiter.playTo(tick);
    const { state, log, moves: count } = arbiter.run;
    this.#become({ ...state, outcome });
    this.#finalLog = log;
    this.moves = count;
    this.#mend();
  }

  /** In place, since a view holds on to the state and its wells. */
  #become(other: DuelState): void {
    const { wells, happenings } = this.state;
    wells.forEach((well, index) => Object.assign(well, other.wells[index]));
    Object.assign(this.state, other, { wells, happenings });
  }

  #skipOver(): void {
    const { own, rival } = this.#prediction;
    for (const lane of [own, rival]) lane.run.state.happenings.length = 0;
    this.#collect();
    this.#mend();
  }

  /** Has both boards drawn afresh, and keeps the changes of score adding up. */
  #mend(): void {
    const { wells, level } = this.state;
    for (const player of PLAYERS) {
      const { score } = wells[player - 1]!;
      const delta = score - this.#told[player - 1]!;
      const reason = delta > 0 ? 'resume' : 'undo';
      if (delta) this.#tell({ type: 'score', score, delta, level, reason, player } as Scored);
      this.#tell({ type: 'mend', player } as Happening);
    }
  }

  #collect(): void {
    const { state } = this;
    const { own, rival } = this.#prediction;
    for (const lane of [rival, own]) {
      for (const happening of lane.run.state.happenings.splice(0)) this.#tell(happening);
    }
    state.tick = Math.min(own.tick, state.tickLimit);
  }

  #tell(happening: Happening): void {
    const { state } = this;
    state.happenings.push(happening);
    if (happening.type !== 'score') return;
    const { player, score } = happening as Required<Scored>;
    this.#told[player - 1] = score;
    state.score = this.#told[0]!;
    this.topScore = Math.max(this.topScore, state.score);
  }
}
