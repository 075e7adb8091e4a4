import { html, type TemplateResult } from 'lit/html.js';
import { css } from '../page/styles.js';
import type { Words } from '../text/language.js';

const STAR = 'M12 2.5l3 6.1 6.6 1-4.8 4.6 1.2 6.6-6-3.1-6 3.1 1.2-6.6L2.4 9.6l6.6-1Z';

export const starMessages = { stars: { one: '{count} star', other: '{count} stars' } };

export function renderStars(words: Words<'stars'>, count: number): TemplateResult {
  const star = (place: number): TemplateResult =>
    html`<svg viewBox="0 0 24 24" class=${place <= count ? 'lit' : ''}><path d=${STAR} /></svg>`;
  return html`<span class="stars" role="img" aria-label=${words.text('stars', { count })}
    >${[1, 2, 3].map(star)}</span
  >`;
}

export const starStyles = css`
  .stars {
    display: inline-flex;
    vertical-align: -0.15em;
  }
  .stars svg {
    width: 1em;
    height: 1em;
    fill: var(--line);
    stroke: none;
  }
  .stars .lit {
    fill: #ffc83a;
    stroke: #c98a10;
    stroke-width: 1.5;
  }
  .standing {
    display: flex;
    align-items: center;
    /* Where the count does not fit, it wraps out of sight. */
    flex-wrap: wrap;
    gap: 3px;
    height: 13px;
    overflow: hidden;
    font-size: 12px;
    line-height: 13px;
  }
  .beside .standing {
    justify-content: center;
    height: auto;
  }
`;
