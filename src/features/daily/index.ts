import { css, html, nothing, type TemplateResult } from 'lit';
import { isDaily, isDay, nextDayAt } from '../../settings/days.js';
import type { Details } from '../../shell/element/events.js';
import type { Feature, Offer, Outlets, Plug, Step, Told } from '../../shell/feature.js';
import { PageController, type PageWindow } from '../../shell/page/controller.js';
import type { Session } from '../../shell/play/session.js';
import { watchStorage } from '../../shell/storage/store.js';
import { button, playButton } from '../../shell/ui/buttons.js';
import { facts, figure, label } from '../../shell/ui/figures.js';
import type { Spot } from '../../shell/ui/model.js';
import { Attempts, type AttemptsNeeds } from './attempts.js';
import { dateText, DAYS_A_PAGE, describeCalendar, numberOf } from './calendar.js';
import { Countdown } from './countdown.js';
import { Diary, type DiaryNeeds, type Result } from './diary.js';
import { trailOf } from './trail.js';

const messages = {
  dailyPuzzle: 'Daily puzzle',
  dayNumber: '#{number}',
  today: 'Today',
  daysPlayed: 'Days played',
  streak: 'Streak',
  longestStreak: 'Longest streak',
  nextPuzzle: 'Next puzzle',
  playToday: 'Today’s puzzle',
  earlier: 'Earlier days',
  attempt: 'Try {count}/{most}',
  noAttempts: 'No attempts left',
  finishFirst: 'Finish today’s puzzle to see this replay',
  points: { one: '{count} point', other: '{count} points' },
};

const styles = css`
  .trail {
    font-size: clamp(16px, 4cqw, 22px);
    margin-block: 2px;
    letter-spacing: 1px;
  }
  .days .kept {
    background: color-mix(in srgb, var(--accent) 20%, transparent);
  }
  .days b {
    font-size: 15px;
  }
  .sheet .facts {
    font-size: 24px;
    text-align: center;
  }
  .attempt {
    align-self: center;
    padding: 4px 8px;
    border-radius: var(--round);
    background: var(--frame);
    color: var(--text);
    box-shadow: 0 0 0 1px var(--line);
  }
`;

const CALENDAR = 'M4.5 6.5h15v13h-15ZM4.5 11h15M8.5 4v4M15.5 4v4';

type Needs = DiaryNeeds &
  AttemptsNeeds &
  Pick<Outlets, 'host' | 'words' | 'title' | 'focus' | 'openPanel' | 'closePanel'>;

/** What comes of everyone having one seed: a limit on attempts and, day by day, results and a streak. */
class Daily extends PageController implements Plug {
  readonly #diary: Diary;
  readonly #attempts: Attempts;
  readonly #countdown: Countdown;

  constructor(private readonly needs: Needs) {
    super(needs.host);
    this.#diary = new Diary(needs);
    this.#attempts = new Attempts(needs, this.#diary);
    this.#countdown = new Countdown(needs.host, needs.words);
  }

  get #seed(): string {
    return this.needs.referee.session.run.seed;
  }

  /** Whether the game on show is a day's, which one begun before `seed` was changed is not. */
  get #isDaily(): boolean {
    return isDaily(this.needs.authorConfig()) && isDay(this.#seed);
  }

  forbids(seed: string | null): boolean {
    return seed !== null && this.#attempts.left(seed) <= 0;
  }

  started(session: Session, isResumed: boolean): void {
    this.#attempts.started(session, isResumed);
  }

  /** Before the page hears of a first move, since it may answer with a new game. */
  happened(session: Session): void {
    this.#attempts.advanced(session);
  }

  advanced(session: Session): void {
    this.#attempts.advanced(session);
  }

  ended(session: Session): void {
    this.#attempts.ended(session);
  }

  detailOfEnd(): Partial<Details['game-over']> | undefined {
    if (!this.#isDaily) return undefined;
    const day = numberOf(this.#seed, this.needs.authorConfig().since);
    return { streak: this.#diary.streak.current, ...(day && { day }) };
  }

  withholds(seed: string): string | undefined {
    const isToCome = isDaily(this.needs.authorConfig()) && isDay(seed) && seed >= this.#diary.today;
    return isToCome && !this.#diary.entry(seed).finished
      ? this.needs.words.text('finishFirst')
      : undefined;
  }

  /** A player who returns sees their result. */
  offer(): Offer | undefined {
    const { referee, words } = this.needs;
    if (referee.status !== 'ready' || !this.#attempts.areKept) return undefined;
    const { best } = this.#diary.entry(this.#seed);
    if (!this.forbids(this.#seed) && !(best && this.#isDaily)) return undefined;
    const recap = html`<p part="heading" class="heading" .textContent=${this.#name}></p>
      ${best ? html`<p part="result" class="final"><span class="unseen">${words.text('score')}</span> ${figure(words.number(best.score))}</p>` : nothing}
      ${this.#renderStanding(best?.trail)}`;
    return { ...this.#nextStep(), recap };
  }

  sequel(): Step | undefined {
    const isOtherDay = this.#isDaily && this.#seed !== this.#diary.today;
    return isOtherDay || this.forbids(this.#seed) ? this.#nextStep() : undefined;
  }

  result(): Told | undefined {
    const { referee, words } = this.needs;
    const { run } = referee.session;
    const { score, level } = run.state;
    const result: Result | undefined =
      referee.status === 'over'
        ? { score, level, trail: trailOf(run) }
        : this.#diary.entry(run.seed).best;
    if (!result || !this.#attempts.areKept) return undefined;
    const told = { seed: run.seed, score: result.score, level: result.level };
    if (!this.#isDaily) return told;
    const { current } = this.#diary.streak;
    const flame =
      current > 1 && this.#diary.entry(run.seed).after ? ` · 🔥 ${words.number(current)}` : '';
    const sentence = `${this.#name}\n${words.text('points', { count: result.score })}${flame}`;
    return { ...told, sentence, picture: result.trail };
  }

  render(spot: Spot): unknown {
    const { referee } = this.needs;
    if (!this.#attempts.areKept) return undefined;
    const { run, terms } = referee.session;
    // A challenge's verdict needs the room.
    if (spot === 'end') return this.#renderStanding(terms.rival ? undefined : trailOf(run));
    if (spot === 'ready') return [this.#renderAttempt(), this.#renderButton()];
    if (spot === 'end-buttons' || spot === 'recap-buttons') return this.#renderButton();
    return spot === 'score' && this.#isDaily ? label(this.#dayName()) : undefined;
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    const refresh = (): void => {
      if (!this.#attempts.areKept) return;
      this.#diary.invalidate();
      this.#attempts.checkStillAllowed();
      this.host.requestUpdate();
    };
    watchStorage(page, signal, 'days:', refresh);
    // The day may have turned while the tab was away.
    page.document.addEventListener('visibilitychange', refresh, { signal });
  }

  #dayName(year?: 'numeric'): string {
    const { words, authorConfig } = this.needs;
    const number = numberOf(this.#seed, authorConfig().since);
    return number ? words.text('dayNumber', { number }) : dateText(words, this.#seed, year);
  }

  get #name(): string {
    const { title, authorConfig } = this.needs;
    if (!this.#isDaily) return title();
    return [title(), this.#dayName('numeric')].join(
      numberOf(this.#seed, authorConfig().since) ? ' ' : ' · ',
    );
  }

  /** Another go if there is one, and otherwise today's puzzle if that is still to be played. */
  #nextStep(): Step {
    const { referee, words, focus } = this.needs;
    const { today } = this.#diary;
    const isOtherDay = this.#isDaily && this.#seed !== today;
    const mayRepeat = !this.forbids(this.#seed) && (referee.status === 'ready' || !isOtherDay);
    const accept = (): void => {
      focus();
      if (mayRepeat) referee.start();
      else if (isOtherDay) this.#open(today);
    };
    const hasButton = mayRepeat || isOtherDay;
    return {
      accept,
      buttons: html`${hasButton ? playButton(words, mayRepeat ? 'playAgain' : 'playToday', accept) : nothing}`,
    };
  }

  /** Terms of their own, even for today, so that a saved game of that day is looked for. */
  #open(day: string): void {
    this.needs.referee.reset(day === this.#diary.today ? {} : { seed: day });
    this.needs.closePanel();
  }

  #renderStanding(trail?: string): TemplateResult {
    const { words, authorConfig } = this.needs;
    const refusal = this.forbids(this.#seed)
      ? html`<p class="aside">${words.text('noAttempts')}</p>`
      : nothing;
    if (!this.#isDaily)
      return html`${refusal} ${refusal === nothing ? this.#renderAttempt() : nothing}`;
    const { today, streak } = this.#diary;
    const { best, begun } = this.#diary.entry(today);
    const isOver = this.needs.referee.status === 'over';
    const next = (): HTMLElement => this.#countdown.to(nextDayAt(authorConfig().timeZone));
    return html`${trail ? html`<p class="trail" aria-hidden="true" .textContent=${trail}></p>` : nothing}
    ${facts([
      ...(isOver && best ? [{ label: words.text('today'), value: words.number(best.score) }] : []),
      { label: words.text('streak'), value: words.number(streak.current) },
      ...(isOver
        ? []
        : [{ label: words.text('longestStreak'), value: words.number(streak.longest) }]),
      ...(begun ? [{ label: words.text('nextPuzzle'), value: next() }] : []),
    ])}
    ${refusal}`;
  }

  /** Which attempt the next game would be. */
  #renderAttempt(): unknown {
    const { referee, words, authorConfig } = this.needs;
    const most = authorConfig().attempts;
    const left = this.#attempts.left(this.#seed);
    const isUnfinished = referee.status === 'ready' && referee.session.run.moves > 0;
    if (most === Infinity || isUnfinished || referee.session.terms.rival) return nothing;
    return label(words.text('attempt', { count: most - left + 1, most }), 'attempt');
  }

  #renderButton(): unknown {
    const { host, referee, words, focus, authorConfig, openPanel } = this.needs;
    if (!this.#isDaily || referee.session.terms.rival) return nothing;
    const run = (): void => {
      let most = DAYS_A_PAGE;
      const showEarlier = (): void => {
        most += 4 * DAYS_A_PAGE;
        host.requestUpdate();
      };
      const actions = { focus, showEarlier, open: (day: string) => this.#open(day) };
      openPanel(() =>
        describeCalendar(words, this.#diary, { since: authorConfig().since, most }, actions),
      );
    };
    return button(words, focus, { label: 'dailyPuzzle', icon: CALENDAR, style: 'icon', run });
  }
}

export const daily: Feature = { messages, styles, plugIn: (outlets) => new Daily(outlets) };
