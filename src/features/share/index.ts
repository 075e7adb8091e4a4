import { html, type TemplateResult } from 'lit';
import type { Feature, Outlets, Plug } from '../../shell/feature.js';
import { windowOf } from '../../shell/page/controller.js';
import { handOver } from '../../shell/page/hand-over.js';
import { afterRender } from '../../shell/ui/after-render.js';
import { button } from '../../shell/ui/buttons.js';
import { CHECK, SHARE } from '../../shell/ui/icons.js';
import type { Spot } from '../../shell/ui/model.js';

const messages = {
  share: 'Share result',
  copied: 'Result copied',
  shared: {
    one: 'I scored {count} point in {game}!',
    other: 'I scored {count} points in {game}!',
  },
  sharedDaily: {
    one: 'I scored {count} point in {game}, on the daily game of {date}!',
    other: 'I scored {count} points in {game}, on the daily game of {date}!',
  },
};

type Needs = Pick<
  Outlets,
  'host' | 'referee' | 'services' | 'words' | 'title' | 'device' | 'focus'
>;

/** The end screen's Share button. */
class Sharing implements Plug {
  /** That the result was copied, or the text itself where the browser refused. */
  #outcome?: { text: string; isCopied: boolean };

  constructor(private readonly needs: Needs) {}

  started(): void {
    this.#outcome = undefined;
  }

  render(spot: Spot): TemplateResult | undefined {
    const { words, focus } = this.needs;
    const outcome = this.#outcome;
    if (spot === 'end-buttons') {
      return button(words, focus, {
        label: 'share',
        icon: outcome?.isCopied ? CHECK : SHARE,
        style: 'icon',
        part: 'share',
        run: () => void this.#share(),
      });
    }
    if (spot !== 'end-footer' || !outcome) return undefined;
    if (outcome.isCopied) return html`<p class="aside">${words.text('copied')}</p>`;
    return html`<input
      class="result"
      readonly
      aria-label=${words.text('share')}
      .value=${outcome.text}
    />`;
  }

  async #share(): Promise<void> {
    const { host, referee, services, words, title, device } = this.needs;
    const { session } = referee;
    const { config, seed } = session.run;
    const page = windowOf(host);
    const isDaily = config.seed !== null && config.seed !== seed;
    const values = { game: title(), count: session.score, date: seed };
    const text = `${words.text(isDaily ? 'sharedDaily' : 'shared', values)} ${page.location.href}`;
    const outcome = await handOver(page, text, device() === 'Touch');
    if (outcome === 'shared' || session !== referee.session) return;
    this.#outcome = { text, isCopied: outcome === 'copied' };
    if (outcome === 'copied') services.announce(words.text('copied'));
    afterRender<HTMLInputElement>(host, '.result', (field) => {
      field.focus({ preventScroll: true });
      field.select();
    });
  }
}

export const share: Feature = { messages, plugIn: (outlets) => new Sharing(outlets) };
