import { html, nothing, type TemplateResult } from 'lit';
import type { Feature, Outlets, Plug } from '../../shell/feature.js';
import { button } from '../../shell/ui/buttons.js';
import { CLOSE } from '../../shell/ui/icons.js';
import type { Spot } from '../../shell/ui/model.js';
import { whenGone } from '../../shell/ui/toasts.js';
import { destinationOf } from './link.js';

const messages = {
  goalLink: 'Continue',
  goalLinkTo: 'Continue to {place}',
};

type Needs = Pick<
  Outlets,
  'host' | 'referee' | 'services' | 'words' | 'config' | 'focus' | 'dismissToast'
>;

/** What the author offers for reaching the goal. */
class Prize implements Plug {
  #isDismissed = false;

  constructor(private readonly needs: Needs) {}

  started(): void {
    this.#isDismissed = false;
  }

  goalReached(): void {
    const { services, words } = this.needs;
    const { goalText, goalUrl } = this.needs.config();
    // The author's own message has a notice that stays.
    if (goalText ?? goalUrl) services.announce(goalText ?? words.text('goalReached'));
    else services.toast(words.text('goalReached'), 'banner');
  }

  render(spot: Spot): TemplateResult | undefined {
    const { host, referee, words, focus } = this.needs;
    const { goalText, goalUrl } = this.needs.config();
    if (!referee.session.hasReachedGoal) return undefined;
    const { result } = referee.session.run;
    const isHeaded = !!result && !result.winner && result.reason !== 'cleared';
    const link = goalUrl && destinationOf(host, goalUrl);
    const goal = html`<div class="goal">
      ${isHeaded && !goalText ? nothing : html`<p>${goalText ?? words.text('goalReached')}</p>`}
      ${link ? html`<a href=${link.href} target="_blank" rel="noopener">${words.text(link.place ? 'goalLinkTo' : 'goalLink', link)}</a>` : nothing}
    </div>`;
    if (spot === 'pause' || spot === 'end') return goal;
    const isShown = referee.status === 'playing' && !this.#isDismissed && (goalText ?? goalUrl);
    if (spot !== 'notice' || !isShown) return undefined;
    const run = (): void => {
      this.#isDismissed = true;
      // A note that found the bar taken is out of date by now.
      this.needs.dismissToast('note');
    };
    return html`<div class="notice" @animationend=${whenGone(run)}>
      ${button(words, focus, { label: 'close', icon: CLOSE, style: 'icon', run })} ${goal}
    </div>`;
  }
}

export const prize: Feature = { messages, plugIn: (outlets) => new Prize(outlets) };
