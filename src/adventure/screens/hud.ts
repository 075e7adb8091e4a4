import { html, nothing, type TemplateResult } from 'lit/html.js';
import { levelStatsOf } from '../../core/state.js';
import type { Services } from '../../shell/features/feature.js';
import type { Session } from '../../shell/play/session.js';
import { figure, label, percentText } from '../../shell/ui/figures.js';
import { renderStars } from '../../shell/ui/stars.js';
import type { Piece } from '../level.js';
import { starsOf, type AdventureState } from '../state.js';
import { hasTip, targetsOf, type Guide } from './guide.js';
import { Pictures } from './pictures.js';

/** The bar has room for no more. */
const MOST_PICTURES = 3;
/** How many moves advice may lie over a playfield for. */
const TIP_MOVES = 4;

export type HudNeeds = Pick<Services<string>, 'words' | 'appearance' | 'device'>;

export const leftOf = ({ objective }: AdventureState): number =>
  Math.max(0, objective.of - objective.done);

/** What a level shows in play: its number and stars, what is left to do, and any advice. */
export class Hud {
  readonly #pictures: Pictures;

  constructor(
    private readonly needs: HudNeeds,
    private readonly guide: Guide,
  ) {
    this.#pictures = new Pictures(guide);
  }

  /** The objective in words, for speech. */
  spoken({ stage }: Session, state: AdventureState): string {
    const { words } = this.needs;
    const names = targetsOf(this.guide, state).map(({ kind, color }) =>
      kind ? words.text(`piece-${kind}`) : stage.colorName(color),
    );
    const left = words.text('objectiveLeft', { count: this.#left(state) });
    return `${[words.text(`objective-${state.objective.kind}`), names.join(', ')].join(' ').trim()}: ${left}`;
  }

  renderLevel(state: AdventureState): TemplateResult {
    const { words } = this.needs;
    return html`<span part="stars" class="standing">
      ${renderStars(words, starsOf(state))} ${label(words.text('levelUp', { level: state.level }))}
    </span>`;
  }

  renderObjective(session: Session, state: AdventureState, place: string): TemplateResult {
    const { words } = this.needs;
    const targets = targetsOf(this.guide, state).slice(0, MOST_PICTURES);
    const count = this.#left(state);
    const left = place === 'bar' ? count : words.text('objectiveLeft', { count });
    return html`<div
      part=${place === 'bar' ? 'objective' : nothing}
      class="stat objective ${targets.length ? 'pictured' : 'worded'}"
      role="img"
      aria-label=${this.spoken(session, state)}
    >
      ${label(words.text(`objective-${state.objective.kind}`))}
      ${targets.map((piece) => this.#picture(piece, place))} ${figure(left)}
    </div>`;
  }

  tipOf({ newKind }: AdventureState): string {
    const { words, device } = this.needs;
    return words.text(newKind ? `tip-${newKind}` : `how${device()}`);
  }

  /** Where the playfield leaves room for advice, it covers no piece and can stay. */
  isTipDue(state: AdventureState): boolean {
    return hasTip(state) && !(this.guide.isTipOverField && levelStatsOf(state).moves >= TIP_MOVES);
  }

  renderTip(state: AdventureState): TemplateResult {
    const { newKind: kind, colors } = state;
    return html`<p part="hint" class="how tip">
      ${kind ? this.#picture({ kind, color: colors[0]! }, 'tip') : nothing}
      <span .textContent=${this.tipOf(state)}></span>
    </p>`;
  }

  #left(state: AdventureState): string {
    const { words } = this.needs;
    const count = leftOf(state);
    return state.objective.kind === 'claim' ? percentText(words, count) : words.number(count);
  }

  #picture(piece: Piece, place: string): HTMLElement {
    return this.#pictures.of(piece, this.needs.appearance.look, place);
  }
}
