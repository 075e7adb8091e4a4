import { html, nothing, type TemplateResult } from 'lit';
import { secondsLeft } from '../../core/state.js';
import type { Cabinet } from '../cabinet.js';
import type { Stat } from '../game.js';
import { button } from './buttons.js';
import { icon, PAUSE, PLAY, RESTART } from './icons.js';

const URGENT_SECONDS = 10;

/** A bar filled to `value` percent, with a mark at `target`. SVG, since CSP may forbid styles. */
function meter(value: number, target: number): TemplateResult {
  return html`<svg class="meter" aria-hidden="true">
    <rect width="${Math.min(100, value)}%" height="100%" />
    <rect class="mark" x="${target}%" width="2" height="100%" />
  </svg>`;
}

function renderStat({ language }: Cabinet, stat: Stat): TemplateResult {
  const percent = (value: number): string =>
    language.number(Math.floor(value) / 100, { style: 'percent' });
  const isMeter = stat.target !== undefined;
  const label = language.text(stat.label);
  return html`<div
    class="stat ${isMeter ? 'wide' : ''} ${stat.urgent ? 'urgent' : ''}"
    title=${label}
  >
    ${stat.icon ? icon(stat.icon) : nothing}
    <span class=${stat.icon || isMeter ? 'unseen' : 'label'}>${label}</span>
    <b>${isMeter ? percent(stat.value) : language.number(stat.value)}</b>
    ${
      isMeter
        ? html`${meter(stat.value, stat.target!)}<span class="label"
              >${percent(stat.target!)}</span
            >`
        : nothing
    }
  </div>`;
}

function renderClock({ session, language }: Cabinet): TemplateResult | typeof nothing {
  const seconds = Math.ceil(secondsLeft(session.state));
  if (seconds === Infinity) return nothing;
  const minutes = language.number(Math.floor(seconds / 60));
  return html`<div class="figure ${seconds <= URGENT_SECONDS ? 'urgent' : ''}">
    <span class="label">${language.text('time')}</span>
    <b dir="ltr">${minutes}:${language.number(seconds % 60, { minimumIntegerDigits: 2 })}</b>
  </div>`;
}

export function renderTopBar(cabinet: Cabinet, isCovered: boolean): TemplateResult {
  const { language, status, referee, screen } = cabinet;
  const isPaused = status === 'paused';
  return html`<div part="hud" class="bar top" ?inert=${isCovered}>
    <div class="figure score">
      <span class="label title" dir="auto">${cabinet.title}</span>
      <b>
        <span class="unseen">${language.text('score')}</span>
        ${language.number(screen.counter.shown)}
      </b>
    </div>
    ${renderClock(cabinet)}
    <div class="buttons">
      ${button(cabinet, {
        label: 'restart',
        icon: RESTART,
        style: 'icon',
        run() {
          cabinet.focus();
          // A new board is all that a game which has not begun can offer.
          if (status === 'ready') referee.reset();
          else referee.restart();
        },
      })}
      ${button(cabinet, {
        label: isPaused ? 'resume' : 'pause',
        icon: isPaused ? PLAY : PAUSE,
        style: 'icon',
        disabled: status === 'ready' || status === 'over',
        run: () => cabinet.togglePause(),
      })}
    </div>
  </div>`;
}

export function renderBottomBar(cabinet: Cabinet, isCovered: boolean): TemplateResult {
  const { game, session, controls, isLive, status } = cabinet;
  // With no Play button, the instructions go where they hide no piece.
  const invites = game.turnBased && status === 'ready';
  return html`<div part="hud" class="bar bottom" ?inert=${isCovered}>
    ${invites ? html`<p class="invite">${cabinet.instructions}</p>` : game.stats(session.state).map((stat) => renderStat(cabinet, stat))}
    <div class="buttons">
      ${controls
        .actions?.()
        .map((action) =>
          button(cabinet, { ...action, style: 'chip', disabled: action.disabled || !isLive }),
        )}
    </div>
  </div>`;
}
