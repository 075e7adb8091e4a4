import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import { button } from './buttons.js';
import { CLOSE } from './icons.js';

/** Names where a link leads, since in an embed's address anyone can have written it. */
function renderLink({ host, language }: Cabinet, address: string): TemplateResult | typeof nothing {
  const { baseURI } = host.ownerDocument;
  const base = /^(https?|file):/.test(baseURI) ? baseURI : undefined;
  let url: URL;
  try {
    url = new URL(address, base);
  } catch {
    return nothing;
  }
  const place = url.protocol === 'mailto:' ? url.pathname : url.host;
  return html`<a href=${url.href} target="_blank" rel="noopener">
    ${place ? language.text('goalLinkTo', { place }) : language.text('goalLink')}
  </a>`;
}

/** What the author offers for reaching the goal. `isHeaded` says that a heading tells of it. */
export function renderGoal(cabinet: Cabinet, isHeaded = false): TemplateResult | typeof nothing {
  if (!cabinet.session.hasReachedGoal) return nothing;
  const { goalText, goalUrl } = cabinet.config();
  return html`<div class="goal">
    ${isHeaded && !goalText ? nothing : html`<p>${cabinet.goalText}</p>`}
    ${goalUrl ? renderLink(cabinet, goalUrl) : nothing}
  </div>`;
}

/** Takes the bottom bar for long enough to note a code, or for as long as it is pointed at. */
export function renderGoalNotice(cabinet: Cabinet): TemplateResult | undefined {
  const { panels, session, status } = cabinet;
  const { goalText, goalUrl } = cabinet.config();
  const isShown = session.hasReachedGoal && status === 'playing' && !panels.shown.goalDismissed;
  if (!isShown || !(goalText ?? goalUrl)) return undefined;
  const run = (): void => {
    // A note that found the bar taken is out of date by now.
    cabinet.notices.dismiss('note');
    panels.show({ goalDismissed: true });
  };
  const onAnimationEnd = ({ animationName }: AnimationEvent): void => {
    if (animationName === 'leave') run();
  };
  // Close comes first, away from where the game's own buttons were.
  return html`<div class="notice" @animationend=${onAnimationEnd}>
    ${button(cabinet, { label: 'close', icon: CLOSE, style: 'icon', run })} ${renderGoal(cabinet)}
  </div>`;
}
