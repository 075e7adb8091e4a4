import { html, nothing, type TemplateResult } from 'lit';
import { secondsLeft } from '../../core/state.js';
import type { Cabinet } from '../cabinet.js';
import type { Stat } from '../game.js';
import { button, menuButton } from './buttons.js';
import { renderChoice } from './choices.js';
import { renderGoalNotice } from './goal.js';
import { icon, LOUD, MUTED, PAUSE, PLAY, RESTART } from './icons.js';
import { renderToast } from './toasts.js';

const URGENT_SECONDS = 10;

/** A bar filled to `value` percent, with a mark at `target`. SVG, since CSP may forbid styles. */
function meter(value: number, target?: number): TemplateResult {
  return html`<svg class="meter" aria-hidden="true">
    <rect width="${Math.min(100, value)}%" height="100%" />
    <rect class="mark" x="${target ?? 0}%" width=${target ? 2 : 0} height="100%" />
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
    ${isMeter ? meter(stat.value, stat.target) : nothing}
    <b>${isMeter ? percent(stat.value) : language.number(stat.value)}</b>
    ${isMeter ? html`<span class="label">/ ${percent(stat.target!)}</span>` : nothing}
  </div>`;
}

function renderClock({ session, language }: Cabinet): TemplateResult | typeof nothing {
  const seconds = Math.ceil(secondsLeft(session.state));
  if (seconds === Infinity) return nothing;
  const minutes = language.number(Math.floor(seconds / 60));
  return html`<div class="figure clock ${seconds <= URGENT_SECONDS ? 'urgent' : ''}">
    <span class="label">${language.text('time')}</span>
    <b dir="ltr">${minutes}:${language.number(seconds % 60, { minimumIntegerDigits: 2 })}</b>
  </div>`;
}

function renderScore(cabinet: Cabinet): TemplateResult {
  const { language, screen, session, best } = cabinet;
  const { goal } = session.config;
  // A narrow bar has one caption: the title before a game, and then the score to beat.
  const showsBest = best > 0 && cabinet.status !== 'ready';
  return html`<div class="figure score">
    <span class="label title ${showsBest ? 'roomy' : ''}"><bdi>${cabinet.title}</bdi></span>
    ${showsBest ? html`<span class="label title cramped">${language.text('best')} ${language.number(best)}</span>` : nothing}
    <span>
      <span class="unseen">${language.text('score')}</span>
      <b>${language.number(screen.counter.shown)}</b>
      ${goal === null ? nothing : html`<span class="label"><span class="unseen">${language.text('goal')}</span> / ${language.number(goal)}</span>`}
    </span>
    ${goal === null ? nothing : meter((100 * screen.counter.shown) / goal)}
  </div>`;
}

function renderBest({ language, best }: Cabinet): TemplateResult | typeof nothing {
  if (!best) return nothing;
  return html`<div class="figure roomy">
    <span class="label">${language.text('best')}</span> <b>${language.number(best)}</b>
  </div>`;
}

export function renderTopBar(cabinet: Cabinet, isCovered: boolean): TemplateResult {
  const { status } = cabinet;
  const { isMuted } = cabinet.switches;
  const isPaused = status === 'paused';
  return html`<div part="hud" class="bar top" ?inert=${isCovered}>
    ${renderScore(cabinet)} ${renderBest(cabinet)} ${renderClock(cabinet)}
    <div class="buttons">
      ${button(cabinet, {
        label: isMuted ? 'unmute' : 'mute',
        icon: isMuted ? MUTED : LOUD,
        style: 'icon',
        run: () => cabinet.toggleMute(),
      })}
      ${button(cabinet, { label: 'restart', icon: RESTART, style: 'icon', run: () => cabinet.restart() })}
      ${button(cabinet, {
        label: isPaused ? 'resume' : 'pause',
        icon: isPaused ? PLAY : PAUSE,
        style: 'icon',
        disabled: status === 'ready' || status === 'over',
        run: () => cabinet.togglePause(),
      })}
      ${menuButton(cabinet)}
    </div>
  </div>`;
}

function renderStatus(cabinet: Cabinet): TemplateResult {
  const { game, session, controls, isLive, status } = cabinet;
  // With no Play button, the instructions go where they hide no piece.
  const invites = game.turnBased && status === 'ready';
  return html`<div class="stats">
      ${invites ? html`<p class="invite">${cabinet.instructions}</p>` : game.stats(session.state).map((stat) => renderStat(cabinet, stat))}
      ${renderToast(cabinet, 'note')}
    </div>
    <div class="buttons">
      ${controls
        .actions?.()
        .map((action) =>
          button(cabinet, { ...action, style: 'chip', disabled: action.disabled || !isLive }),
        )}
    </div>`;
}

/** Choices wait here for Play, where they hide none of the picture. */
function renderOffers(cabinet: Cabinet): TemplateResult | undefined {
  const choices =
    cabinet.status === 'ready' ? cabinet.options.offered.filter(({ onStart }) => onStart) : [];
  if (!choices.length) return undefined;
  return html`<div class="offers">${choices.map((choice) => renderChoice(cabinet, choice))}</div>`;
}

export function renderBottomBar(cabinet: Cabinet, isCovered: boolean): TemplateResult {
  return html`<div part="hud" class="bar bottom" ?inert=${isCovered}>
    ${renderOffers(cabinet) ?? renderGoalNotice(cabinet) ?? renderStatus(cabinet)}
  </div>`;
}
