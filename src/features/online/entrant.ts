import type { Posted, Refused } from '../../protocol/play.js';
import type { Rulebook } from '../../recording/rulebook.js';
import { recordingOf } from '../../recording/write.js';
import type { Session } from '../../shell/play/session.js';
import { isPassing, isRefused } from './api.js';
import type { Board } from './board.js';

/** One game's way on to a board, from its deal to the server's answer. */
export class Entrant {
  /** Its id in the outbox, once the player has pressed Post. */
  letter?: string;
  /** The server's latest word on it. */
  outcome?: Posted | Refused;
  #ticket?: string;
  #isRegistered = false;

  constructor(
    private readonly board: Board,
    readonly session: Session,
    isResumed: boolean,
  ) {
    this.#ticket = isResumed ? board.wallet.ticketFor(session.run.seed) : undefined;
    this.#isRegistered = !!this.#ticket;
    this.follow();
  }

  get hasTicket(): boolean {
    return !!this.#ticket;
  }

  /** Why the server will never take it. */
  get refusal(): Refused | undefined {
    const { outcome } = this;
    return outcome && isRefused(outcome) && !isPassing(outcome) ? outcome : undefined;
  }

  /** Takes the deal if it is this game's, however late it came, and registers at the first move. */
  follow(): void {
    const { board, letter } = this;
    const { seed, moves, state } = this.session.run;
    if (this.#isRegistered || letter) return;
    if (board.deal?.seed === seed) this.#ticket ??= board.deal.ticket;
    if (!this.#ticket || !(moves || (state.outcome && state.score))) return;
    this.#isRegistered = true;
    void board.register(this.#ticket, seed).then((refused) => {
      // One that was not heard is registered by its post.
      if (refused && !isPassing(refused)) this.outcome = refused;
    });
  }

  /** It can no longer be taken up. */
  end(): void {
    this.follow();
    if (this.#ticket) this.board.wallet.dropRun(this.#ticket);
  }

  post(game: Rulebook, name: string): void {
    const { run } = this.session;
    const recording = JSON.stringify(recordingOf(game, run));
    const letter = {
      ticket: this.#ticket,
      name,
      recording,
      seed: run.seed,
      score: run.state.score,
    };
    this.letter ??= this.board.outbox.add(letter);
  }
}
