import { html, nothing, type TemplateResult } from 'lit';
import type { Action, Stat } from '../game.js';
import type { Words } from '../text/language.js';
import { button } from './buttons.js';
import { renderChoice } from './choices.js';
import { figure, label, meter, percentText } from './figures.js';
import { icon } from './icons.js';
import type { Actions, Model } from './model.js';
import { renderToast } from './toasts.js';

function renderStat(words: Words, stat: Stat): TemplateResult {
  const { value, target } = stat;
  const isMeter = target !== undefined;
  const name = words.text(stat.label);
  return html`<div
    class="stat ${isMeter ? 'wide' : ''} ${stat.urgent ? 'urgent' : ''}"
    title=${name}
  >
    ${stat.icon ? icon(stat.icon) : nothing} ${label(name, stat.icon || isMeter ? 'unseen' : '')}
    ${isMeter ? meter(value, target) : nothing}
    ${figure(isMeter ? percentText(words, value) : words.number(value))}
    ${isMeter ? label(`/ ${percentText(words, target)}`) : nothing}
  </div>`;
}

function renderStatus(model: Model, actions: Actions): TemplateResult {
  const { words, hud, toasts } = model;
  const [notice] = model.added('notice');
  const stats = hud.stats.filter(({ isVital }) => isVital || !(notice ?? toasts.note));
  const tools = notice ? [] : hud.tools;
  const renderTool = (tool: Action): TemplateResult =>
    button(words, actions.focus, { ...tool, style: 'chip', run: () => actions.useTool(tool) });
  const invitation = hud.invites
    ? html`<p class="invite" .textContent=${model.instructions}></p>`
    : nothing;
  return html`<div class="stats">
      ${hud.invites ? nothing : stats.map((stat) => renderStat(words, stat))}
      ${notice ?? (toasts.note ? renderToast(toasts.note, actions) : invitation)}
    </div>
    <div class="buttons ${tools.length ? '' : 'bare'}">${tools.map(renderTool)}</div>`;
}

export function renderBottomBar(model: Model, actions: Actions): TemplateResult {
  const { words, hud } = model;
  // Choices wait here for Play, where they hide none of the picture.
  if (hud.choices.length) {
    const choices = hud.choices.map((choice) => renderChoice(words, choice, actions));
    return html`<div class="offers">${choices}</div>`;
  }
  return renderStatus(model, actions);
}
