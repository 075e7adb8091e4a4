import type { ReactiveElement } from 'lit';
import type { PlayListener } from '../play/referee.js';
import type { Session } from '../play/session.js';
import type { Preferences } from '../storage/preferences.js';
import type { Scores } from '../storage/scores.js';
import type { Words } from '../text/language.js';
import type { MessageKey } from '../text/messages.js';
import { afterRender } from '../ui/after-render.js';
import type { EndModel } from '../ui/model.js';

function headingKey({ run }: Session): MessageKey {
  const { won, winner, reason } = run.result!;
  if (winner) return 'winner';
  // "You win" would read oddly above how the game was lost.
  if (run.hasReachedGoal && reason !== 'cleared') return 'goalReached';
  return won ? 'won' : 'lost';
}

/** Enters a finished game in the table, and tells how it went. */
export class Ending implements PlayListener {
  #isConfirmingClear = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly words: Words,
    private readonly scores: Scores,
    private readonly preferences: Preferences,
  ) {}

  ended(session: Session): void {
    const { run, stage, score } = session;
    this.#isConfirmingClear = false;
    this.scores.add(run.config, score, this.preferences.latest('name') ?? '');
    stage.announce(this.describe(session).heading);
    stage.announce(stage.text(`end-${run.result!.reason}`));
    stage.announce(stage.text('finalScore', { score }));
    // Scrolls the table alone, and never the page.
    afterRender(this.host, '.latest', (row) => {
      const table = row.closest('.leaders')!;
      table.scrollTop = row.offsetTop + row.offsetHeight * 1.6 - table.clientHeight;
    });
  }

  describe(session: Session): EndModel {
    const { words, scores } = this;
    const { reason, score, won, winner = 1 } = session.run.result!;
    const heading = headingKey(session);
    const rows = scores.rows(session.run.config);
    const lost = heading === 'goalReached' ? `${words.text('lost')} · ` : '';
    return {
      heading: words.text(heading, { player: winner }),
      reason: lost + words.text(`end-${reason}`),
      hasTrophy: won,
      score,
      isNewBest: rows.length > 1 && rows[0]!.key === scores.latest,
      rows: rows.map(({ key, ...entry }) => ({ ...entry, isLatest: key === scores.latest })),
      isKept: scores.isKept(session.run.config),
      isConfirmingClear: this.#isConfirmingClear,
    };
  }

  rename(name: string): void {
    this.scores.renameLatest(name);
    this.preferences.choose('name', name);
  }

  clearTable({ run }: Session): void {
    if (this.#isConfirmingClear) this.scores.clear(run.config);
    this.#isConfirmingClear = !this.#isConfirmingClear;
    this.host.requestUpdate();
  }
}
