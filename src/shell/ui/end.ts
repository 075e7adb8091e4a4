import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import type { MessageKey } from '../text/messages.js';
import { windowOf } from '../page/controller.js';
import { share } from '../page/share.js';
import { button, menuButton, playButton } from './buttons.js';
import { renderGoal } from './goal.js';
import { CHECK, icon, SHARE, TROPHY } from './icons.js';
import { renderLeaders } from './leaders.js';

function headingKey({ referee, session }: Cabinet): MessageKey {
  const { won, winner, reason } = referee.result!;
  if (winner) return 'winner';
  // "You win" would read oddly above how the game was lost.
  if (session.hasReachedGoal && reason !== 'cleared') return 'goalReached';
  return won ? 'won' : 'lost';
}

export function endHeading(cabinet: Cabinet): string {
  return cabinet.language.text(headingKey(cabinet), {
    player: cabinet.referee.result!.winner ?? 1,
  });
}

async function shareResult(cabinet: Cabinet): Promise<void> {
  const { host, language, panels, session, notices } = cabinet;
  const page = windowOf(host);
  const isDaily = session.config.seed !== null && session.config.seed !== session.seed;
  const values = { game: cabinet.title, count: session.score, date: session.seed };
  const text = `${language.text(isDaily ? 'sharedDaily' : 'shared', values)} ${page.location.href}`;
  const outcome = await share(page, text, cabinet.device === 'Touch');
  if (outcome === 'shared' || session !== cabinet.session) return;
  const isCopied = outcome === 'copied';
  if (isCopied) notices.announce(language.text('copied'));
  panels.show({ sharing: { text, isCopied } }, () => {
    const field = panels.find<HTMLInputElement>('.result');
    field?.focus({ preventScroll: true });
    field?.select();
  });
}

function renderSharing({ language, panels }: Cabinet): TemplateResult | typeof nothing {
  const { sharing } = panels.shown;
  if (!sharing) return nothing;
  if (sharing.isCopied) return html`<p class="aside">${language.text('copied')}</p>`;
  return html`<input
    class="result"
    readonly
    aria-label=${language.text('share')}
    .value=${sharing.text}
  />`;
}

export function renderEnd(cabinet: Cabinet): TemplateResult {
  const { language, panels, scores, session } = cabinet;
  const { reason, score, won } = cabinet.referee.result!;
  const isGoal = headingKey(cabinet) === 'goalReached';
  const [first, second] = scores.rows(session.config);
  const isNewBest = !!second && first!.key === scores.latest;
  return html`<div part="overlay" class="overlay veil end">
    <div class="summary">
      <p class="heading">${won ? icon(TROPHY) : nothing}${endHeading(cabinet)}</p>
      <p class="aside">
        ${isGoal ? `${language.text('lost')} · ` : ''}${language.text(`end-${reason}`)}
      </p>
      <p class="final">
        <span class="unseen">${language.text('score')}</span> ${language.number(score)}
        ${isNewBest ? html`<small>${language.text('newBest')}</small>` : nothing}
      </p>
      ${renderGoal(cabinet, isGoal)}
      <div class="row">
        ${playButton(cabinet, 'playAgain')}
        ${button(cabinet, {
          label: 'share',
          icon: panels.shown.sharing?.isCopied ? CHECK : SHARE,
          style: 'icon',
          run: () => void shareResult(cabinet),
        })}
        ${menuButton(cabinet)}
      </div>
      ${renderSharing(cabinet)}
    </div>
    ${renderLeaders(cabinet)}
  </div>`;
}
