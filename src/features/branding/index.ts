import { html, nothing, type TemplateResult } from 'lit';
import { fillIn } from '../../settings/wording.js';
import type { Feature, Outlets, Plug } from '../../shell/feature.js';
import { isFilled } from '../../shell/page/slots.js';
import type { Session } from '../../shell/play/session.js';
import type { Retold, Spot } from '../../shell/ui/model.js';
import { renderLogo } from './logo.js';
import { SlotKeeper } from './slot-keeper.js';
import { styles } from './styles.js';

type Needs = Pick<Outlets, 'host' | 'referee' | 'words' | 'config' | 'look' | 'layout' | 'focus'>;

/** The author's logo, words and content, on the start and end screens. */
class Branding implements Plug {
  constructor(private readonly needs: Needs) {
    new SlotKeeper(needs.host, needs.focus);
  }

  render(spot: Spot): TemplateResult | undefined {
    const { host, look, layout } = this.needs;
    if (spot === 'start') return this.#renderWelcome();
    if (spot === 'end-top' || spot === 'recap-top') return renderLogo(look());
    const isResult = spot === layout.roomySpot || spot === 'recap';
    return isResult && isFilled(host, 'over') ? html`<slot name="over"></slot>` : undefined;
  }

  retell(session: Session): Retold | undefined {
    const { winText, loseText } = this.needs.config();
    const { result, seats } = session.run;
    // Between two people, the heading has to say which of them won.
    const text = seats.length > 1 ? null : result!.won ? winText : loseText;
    return text ? { heading: this.#fillIn(text, session) } : undefined;
  }

  #renderWelcome(): TemplateResult | undefined {
    const { host, referee, config, look } = this.needs;
    const { introText } = config();
    const logo = renderLogo(look());
    const hasSlot = isFilled(host, 'start');
    if (!logo && !introText && !hasSlot) return undefined;
    const intro = introText && this.#fillIn(introText, referee.session);
    return html`${logo}
    ${intro ? html`<p part="intro" class="intro" .textContent=${intro}></p>` : nothing}
    ${hasSlot ? html`<slot name="start"></slot>` : nothing}`;
  }

  #fillIn(text: string, { score, level }: Session): string {
    const { words } = this.needs;
    return fillIn(text, { score: words.number(score), level: words.number(level) });
  }
}

export const branding: Feature = {
  messages: {},
  styles,
  plugIn: (outlets) => new Branding(outlets),
};
