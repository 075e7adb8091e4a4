import { html } from 'lit';
import { isolate } from '../../core/player-name.js';
import type { Status } from '../../shell/element/events.js';
import type { Feature, Offer, Outlets, Plug, Step, Told } from '../../shell/feature.js';
import type { Session } from '../../shell/play/session.js';
import type { Terms } from '../../shell/play/terms.js';
import { button, playButton } from '../../shell/ui/buttons.js';
import { label } from '../../shell/ui/figures.js';
import { RESTART } from '../../shell/ui/icons.js';
import type { Retold, Spot } from '../../shell/ui/model.js';
import { tellBeforePlay } from '../../shell/ui/placard.js';
import { readChallenge, writeChallenge } from './link.js';
import { challengeTo, termsOf, type Problem, type TermsNeeds } from './terms.js';

const messages = {
  friend: 'A friend',
  dare: '{name} scored {score}. Can you beat it?',
  toBeat: 'Score to beat',
  beaten: 'You win! {name} scored {score}',
  unbeaten: '{name} wins with {score}',
  tied: 'A draw! {name} also scored {score}',
  sameDeal: 'Try again',
  linkDamaged: 'This link is damaged, so here is an ordinary game',
  linkOutdated: 'This challenge’s rules have changed, so here is an ordinary game',
  linkOtherDay: 'This challenge is for another day, so here is today’s puzzle',
};

type Rival = NonNullable<Terms['rival']>;

type Needs = TermsNeeds &
  Pick<
    Outlets,
    'host' | 'referee' | 'services' | 'words' | 'preferences' | 'links' | 'focus' | 'ask'
  >;

/** Lets a result be taken on by whoever opens its link. */
class Challenging implements Plug {
  #problem?: Problem;

  constructor(private readonly needs: Needs) {
    needs.links.onArrival('challenge', (content) => this.#arrive(content));
  }

  get #rival(): Rival | undefined {
    return this.needs.referee.session.terms.rival;
  }

  addressOf(result: Told): string | undefined {
    const { referee, preferences, links } = this.needs;
    const { session } = referee;
    // Two people at one screen make a score that nobody alone could take on.
    if (session.run.seats.length > 1) return undefined;
    const challenge = challengeTo(this.needs, session, result, preferences.latest('name') ?? '');
    // A feature may deal a game that no choice in the menu leads to.
    if (termsOf(this.needs, challenge) === 'linkOutdated') return undefined;
    return links.to('challenge', writeChallenge(challenge));
  }

  statusChanged(status: Status): void {
    if (status === 'playing') this.#problem = undefined;
  }

  retell({ score, terms: { rival } }: Session): Retold | undefined {
    return rival && { heading: this.#verdict(rival, score) };
  }

  /** Play alone: the choices that are usually beside it have been made. */
  offer(): Offer | undefined {
    const { game, referee, words, focus } = this.needs;
    if (referee.status !== 'ready' || !this.#rival || game.turnBased) return undefined;
    const accept = (): void => {
      focus();
      referee.start();
    };
    return { accept, buttons: playButton(words, 'play', accept) };
  }

  sequel(): Step | undefined {
    const { referee, words, focus } = this.needs;
    const { run, terms, score } = referee.session;
    if (!terms.rival) return undefined;
    const isUnbeaten = score <= terms.rival.score;
    const play = (on?: Terms) => (): void => {
      focus();
      referee.restart(on);
    };
    const again = button(words, focus, {
      label: 'sameDeal',
      icon: RESTART,
      style: 'plain',
      run: play(terms),
    });
    // With the author's seed, a new game would be the same deal.
    if (run.config.seed !== null && isUnbeaten)
      return { accept: play(terms), buttons: playButton(words, 'sameDeal', play(terms)) };
    return {
      accept: play(),
      buttons: html`${playButton(words, 'newGame', play())} ${isUnbeaten ? again : undefined}`,
    };
  }

  render(spot: Spot): unknown {
    const { game, referee, words, ask } = this.needs;
    const rival = this.#rival;
    const isReady = referee.status === 'ready';
    if (this.#problem)
      return isReady ? tellBeforePlay(game, spot, words.text(this.#problem)) : undefined;
    if (!rival) return undefined;
    if (spot === 'score' && !isReady) {
      return html`<span class="unseen">${words.text('toBeat')}</span>
        ${label(`${words.number(rival.score)} · ${this.#nameOf(rival)}`)}`;
    }
    const earlier = spot === 'recap' && ask((plug) => plug.result?.());
    if (earlier)
      return html`<p class="subheading" .textContent=${this.#verdict(rival, earlier.score)}></p>`;
    return isReady ? tellBeforePlay(game, spot, this.#say('dare', rival)) : undefined;
  }

  #arrive(content: string): void {
    const { referee, services, words } = this.needs;
    const challenge = readChallenge(content);
    const terms = challenge ? termsOf(this.needs, challenge) : 'linkDamaged';
    if (typeof terms === 'string') this.#problem = terms;
    else referee.reset(terms);
    services.announce(
      typeof terms === 'string' ? words.text(terms) : this.#say('dare', terms.rival!),
    );
  }

  #nameOf({ name }: Rival): string {
    return name ? isolate(name) : this.needs.words.text('friend');
  }

  #say(message: string, rival: Rival): string {
    return this.needs.words.text(message, { name: this.#nameOf(rival), score: rival.score });
  }

  #verdict(rival: Rival, score: number): string {
    return this.#say(
      score === rival.score ? 'tied' : score > rival.score ? 'beaten' : 'unbeaten',
      rival,
    );
  }
}

export const challenge: Feature = {
  messages,
  plugIn: (outlets) => new Challenging(outlets),
};
