import { css, html, nothing, type TemplateResult } from 'lit';
import type { Words } from '../../shell/text/language.js';
import { button } from '../../shell/ui/buttons.js';
import { CHECK, CLOSE, COPY } from '../../shell/ui/icons.js';
import { whenGone } from '../../shell/ui/toasts.js';
import type { Destination } from './link.js';

export interface PrizeModel {
  /** That the goal was reached, where nothing else on the screen says so. */
  news?: string;
  /** The author's own words. */
  text: string | null;
  link?: Destination;
  isCopied: boolean;
  /** Whether there is room for only a few words. */
  isBrief: boolean;
}

export type PrizeActions = Record<'focus' | 'copy' | 'dismiss', () => void>;

export const styles = css`
  .goal {
    display: flex;
    align-items: center;
    max-width: min(100%, 30em);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .goal > div {
    min-width: 0;
  }
  .veil .copyable {
    margin-block: 2px;
    padding-inline-start: 14px;
    border: 2px dashed var(--accent);
    border-radius: min(12px, var(--round));
  }
  .veil .goal > div {
    padding-block: 4px;
  }
  .message {
    cursor: copy;
    user-select: text;
    -webkit-user-select: text;
  }
  .goal a {
    display: inline-block;
    padding-block: 3px;
    color: var(--accent);
  }
  .notice {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    height: calc(100% - 4px);
    margin-inline: -10px calc(8px - clamp(8px, 3cqw, 22px));
    padding-inline-start: 12px;
    border-radius: min(13px, var(--round));
    background: var(--accent);
    color: var(--on-accent);
    font-size: 13px;
    line-height: 18px;
  }
  .stat + .notice {
    margin-inline-start: 0;
  }
  .passing {
    animation:
      appear 0.3s,
      leave 0.3s 10s forwards;
  }
  .passing:focus-within {
    animation-play-state: running, paused;
  }
  /* A finger leaves its hover behind. */
  @media (hover: hover) {
    .passing:hover {
      animation-play-state: running, paused;
    }
  }
  .notice .goal {
    flex: 1;
    min-width: 0;
    max-width: none;
  }
  /* The pause and end screens have room for all of a long one. */
  .notice :is(p, a) {
    display: block;
    padding: 0;
    overflow: hidden;
    color: inherit;
    text-overflow: ellipsis;
  }
  .notice a {
    /* A long name loses its start, since its end says whose site it is. */
    width: fit-content;
    max-width: 100%;
    direction: rtl;
  }
  .notice .message:only-child {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    white-space: normal;
  }
  .notice :focus-visible {
    outline-color: currentColor;
  }
`;

function linkText(words: Words, link: Destination, isBrief: boolean): string {
  if (!link.place) return words.text('goalLink');
  return isBrief ? link.place : words.text('goalLinkTo', link);
}

export function renderPrize(
  words: Words,
  { news, text, link, isCopied, isBrief }: PrizeModel,
  { focus, copy }: PrizeActions,
): TemplateResult {
  const label = isCopied ? 'goalCopied' : 'goalCopy';
  const icon = isCopied ? CHECK : COPY;
  return html`<div class="goal ${text ? 'copyable' : ''}">
    <div>
      ${news ? html`<p>${news}</p>` : nothing}
      ${text ? html`<p class="message" @click=${copy} .textContent=${text}></p>` : nothing}
      ${link ? html`<a href=${link.href} target="_blank" rel="noopener" @click=${focus}><bdi>${linkText(words, link, isBrief)}</bdi></a>` : nothing}
    </div>
    ${text ? button(words, focus, { label, icon, style: 'icon', run: copy }) : nothing}
  </div>`;
}

/** In the bottom bar, where it covers none of the playfield. */
export function renderNotice(
  words: Words,
  prize: PrizeModel,
  isPassing: boolean,
  actions: PrizeActions,
): TemplateResult {
  const { focus, dismiss } = actions;
  return html`<div class="notice ${isPassing ? 'passing' : ''}" @animationend=${whenGone(dismiss)}>
    ${renderPrize(words, prize, actions)}
    ${button(words, focus, { label: 'close', icon: CLOSE, style: 'icon', run: dismiss })}
  </div>`;
}
