import { html, nothing, type TemplateResult } from 'lit';
import { renderBottomBar } from './bottom-bar.js';
import { renderEnd, renderRecap } from './end.js';
import { renderMenu, renderPanel } from './menu.js';
import type { Actions, Model } from './model.js';
import { renderCountdown, renderPause, renderStart } from './overlays.js';
import { renderQuestion } from './question.js';
import { renderTopBar } from './top-bar.js';

function statesOf({ isAiming, isBeside, isExpanded, hud }: Model): string {
  const states = {
    aiming: isAiming,
    beside: isBeside,
    expanded: isExpanded,
    taken: !!hud.takeover,
  };
  return Object.entries(states)
    .flatMap(([name, holds]) => (holds ? name : []))
    .join(' ');
}

export function renderFrame(model: Model, actions: Actions): TemplateResult {
  const { words, start, recap, end, menu, panel, question } = model;
  const isCovered = !!(recap ?? end ?? menu ?? panel ?? question);
  // The playfield comes first, so that it is where Tab arrives; the styles put the bar above it.
  return html`<div class="root">
      <div
        part="frame"
        class="frame ${model.theme} ${statesOf(model)}"
        role="group"
        aria-label=${model.title}
        lang=${words.code}
        dir=${words.isRightToLeft ? 'rtl' : nothing}
        tabindex="-1"
      >
        <div class="field">
          ${model.scenery}${model.playfield}<i class="ring"></i>
          ${start ? renderStart(model, start, actions) : nothing}
          ${model.isPaused ? renderPause(model, actions) : nothing}
          ${model.countdown ? renderCountdown(model) : nothing} ${model.added('field')}
        </div>
        ${recap ? renderRecap(model, recap, actions) : nothing}
        ${end ? renderEnd(model, end, actions) : nothing}
        ${menu ? renderMenu(model, menu, actions) : nothing}
        ${panel ? renderPanel(model, panel, actions) : nothing}
        ${question ? renderQuestion(words, question, actions) : nothing}
        <div class="dock upper">
          <div part="hud" class="bar top" ?inert=${isCovered}>${renderTopBar(model, actions)}</div>
        </div>
        <div class="dock">
          <div part="hud" class="bar bottom" ?inert=${isCovered}>
            ${renderBottomBar(model, actions)}
          </div>
        </div>
        <div class="unseen" role="status" aria-live="polite" .textContent=${model.spoken}></div>
      </div>
    </div>
    <slot></slot>`;
}
