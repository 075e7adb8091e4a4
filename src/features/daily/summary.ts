import { html, nothing, type TemplateResult } from 'lit';
import { isDaily, isDay, nextDayAt } from '../../settings/days.js';
import type { Outlets, Told } from '../../shell/feature.js';
import { facts, figure, label } from '../../shell/ui/figures.js';
import type { Attempts } from './attempts.js';
import { dateText, numberOf } from './calendar.js';
import { Countdown } from './countdown.js';
import type { Diary, Result } from './diary.js';
import { trailOf } from './trail.js';

export type SummaryNeeds = Pick<Outlets, 'host' | 'referee' | 'words' | 'title' | 'authorConfig'>;

/** How the player stands with the seed on show, for the screens and for sharing. */
export class Summary {
  readonly #countdown: Countdown;

  constructor(
    private readonly needs: SummaryNeeds,
    private readonly diary: Diary,
    private readonly attempts: Attempts,
  ) {
    this.#countdown = new Countdown(needs.host, needs.words);
  }

  get #seed(): string {
    return this.needs.referee.session.run.seed;
  }

  /** Whether the game on show is a day's, which one begun before `seed` was changed is not. */
  get isDaily(): boolean {
    return isDaily(this.needs.authorConfig()) && isDay(this.#seed);
  }

  /** The day's number, or else its date. */
  dayName(year?: 'numeric'): string {
    const { words, authorConfig } = this.needs;
    const number = numberOf(this.#seed, authorConfig().since);
    return number ? words.text('dayNumber', { number }) : dateText(words, this.#seed, year);
  }

  get told(): Told | undefined {
    const result = this.#result;
    if (!result) return undefined;
    const { words } = this.needs;
    const { score, level, trail } = result;
    if (!this.isDaily) return { seed: this.#seed, score, level };
    const { current } = this.diary.streak;
    const isKeptUp = current > 1 && this.diary.entry(this.#seed).after;
    const flame = isKeptUp ? ` · 🔥 ${words.number(current)}` : '';
    const sentence = `${this.#name}\n${words.text('points', { count: score })}${flame}`;
    return { seed: this.#seed, score, level, sentence, picture: trail };
  }

  renderRecap(): TemplateResult {
    const { words } = this.needs;
    const result = this.#result;
    const score =
      result &&
      html`<p part="result" class="final">
        <span class="unseen">${words.text('score')}</span> ${figure(words.number(result.score))}
      </p>`;
    return html`<p part="heading" class="heading" .textContent=${this.#name}></p>
      ${score} ${this.renderStanding()}`;
  }

  renderStanding(): TemplateResult {
    const { referee, words } = this.needs;
    // A challenge's verdict needs the room.
    const trail = this.isDaily && !referee.session.terms.rival && this.#result?.trail;
    return html`${trail ? html`<p class="trail" aria-hidden="true" .textContent=${trail}></p>` : nothing}
    ${this.isDaily ? this.#renderFacts() : nothing}
    ${this.attempts.left(this.#seed) > 0 ? this.renderAttempt() : html`<p class="aside">${words.text('noAttempts')}</p>`}`;
  }

  /** Which attempt the next game would be. */
  renderAttempt(): unknown {
    const { referee, words, authorConfig } = this.needs;
    const { run, terms } = referee.session;
    const most = authorConfig().attempts;
    const isUnfinished = referee.status === 'ready' && run.moves > 0;
    if (most === Infinity || isUnfinished || terms.rival) return nothing;
    const count = most - this.attempts.left(run.seed) + 1;
    return label(words.text('attempt', { count, most }), 'attempt');
  }

  /** That of the game just ended, or else the best with its seed. */
  get #result(): Result | undefined {
    const { status, session } = this.needs.referee;
    const { score, level } = session.run.state;
    if (status === 'over') return { score, level, trail: trailOf(session.run) };
    return this.diary.entry(this.#seed).best;
  }

  get #name(): string {
    const { title, authorConfig } = this.needs;
    if (!this.isDaily) return title();
    const isNumbered = numberOf(this.#seed, authorConfig().since);
    return `${title()}${isNumbered ? ' ' : ' · '}${this.dayName('numeric')}`;
  }

  #renderFacts(): TemplateResult {
    const { referee, words, authorConfig } = this.needs;
    const { today, streak } = this.diary;
    const { best, begun } = this.diary.entry(today);
    const fact = (key: string, value: number): { label: string; value: string } => ({
      label: words.text(key),
      value: words.number(value),
    });
    const figures =
      referee.status === 'over'
        ? [...(best ? [fact('today', best.score)] : []), fact('streak', streak.current)]
        : [fact('streak', streak.current), fact('longestStreak', streak.longest)];
    if (!begun) return facts(figures);
    const value = this.#countdown.to(nextDayAt(authorConfig().timeZone));
    return facts([...figures, { label: words.text('nextPuzzle'), value }]);
  }
}
