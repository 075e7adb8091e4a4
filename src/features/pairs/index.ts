import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { nameOf, pictureIn } from '../../settings/pairs/faces.js';
import type { Feature, Outlets, Plug } from '../../shell/feature.js';
import type { Lesson, Taught } from '../../shell/play/lesson.js';
import { label } from '../../shell/ui/figures.js';
import { icon } from '../../shell/ui/icon.js';
import { CHECK, CLOSE } from '../../shell/ui/icons.js';
import type { Spot } from '../../shell/ui/model.js';
import { styles } from './styles.js';

const messages = { setsMet: 'In this game' };

type Needs = Pick<Outlets, 'host' | 'game' | 'referee' | 'words' | 'look' | 'layout'>;

/** With `pairs`, shows each set as it is matched or missed, and all of them at the end. */
class Teaching implements Plug {
  constructor(private readonly needs: Needs) {}

  get #lesson(): Lesson | undefined {
    return this.needs.referee.session.stage.lesson;
  }

  render(spot: Spot): unknown {
    const { game, referee, layout } = this.needs;
    const lesson = this.#lesson;
    if (spot === layout.roomySpot) return lesson && this.#renderList(lesson);
    // Where pieces fill the playfield, it goes in the bar.
    const isPlace = spot === (game.turnBased ? 'notice' : 'field') && referee.status !== 'over';
    return isPlace && lesson?.latest ? this.#renderLatest(lesson, lesson.latest) : undefined;
  }

  #renderSet(set: string[]): TemplateResult {
    const { faces } = this.needs.look();
    const renderFace = (face: string, index: number): TemplateResult =>
      html`${index ? ' = ' : nothing}${typeof faces?.get(face) === 'object' ? html`<img src=${pictureIn(face)!} alt=${nameOf(face)} />` : html`<bdi>${nameOf(face)}</bdi>`}`;
    return html`<span translate="no">${set.map(renderFace)}</span>`;
  }

  #renderLatest(lesson: Lesson, taught: Taught): unknown {
    const { host, game } = this.needs;
    const done = ({ animationName }: AnimationEvent): void => {
      if (animationName !== 'leave') return;
      lesson.latest = undefined;
      host.requestUpdate();
    };
    return keyed(
      taught,
      html`<p
        part="lesson"
        class="taught toast ${taught.isMatch ? 'right' : 'wrong'} ${game.turnBased ? '' : 'in-the-clear'}"
        @animationend=${done}
      >
        ${icon(taught.isMatch ? CHECK : CLOSE)}
        <span class="sets">${taught.sets.map((set) => this.#renderSet(set))}</span>
      </p>`,
    );
  }

  #renderList({ met, missed }: Lesson): TemplateResult {
    const { words } = this.needs;
    const mark = html`${icon(CLOSE)}<span class="unseen">${words.text('missed')}</span>`;
    const renderItem = (set: string[]): TemplateResult =>
      html`<li class=${missed.has(set) ? 'wrong' : ''}>
        ${missed.has(set) ? mark : nothing} ${this.#renderSet(set)}
      </li>`;
    return html`${label(words.text('setsMet'))}
      <ul part="lesson" class="met" tabindex="0" aria-label=${words.text('setsMet')}>
        ${[...new Set([...missed, ...met])].map(renderItem)}
      </ul>`;
  }
}

export const pairs: Feature = { messages, styles, plugIn: (outlets) => new Teaching(outlets) };
