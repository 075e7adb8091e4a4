import { html, nothing, type TemplateResult } from 'lit/html.js';
import { lateScreens } from './late.js';
import type { Actions, Model } from './model.js';
import { renderPause, renderStart } from './overlays.js';
import { renderPlainEnd } from './plain-end.js';
import { renderQuestion } from './question-screen.js';
import { renderTopButtons } from './top-bar.js';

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

/** All but the figures, the bottom bar and the live region, which are rendered into it. */
export function renderFrame(model: Model, actions: Actions): TemplateResult {
  const { words, start, end, menu, panel, question } = model;
  const late = lateScreens.module;
  const isCovered = !!(end ?? menu ?? panel ?? question);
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
          ${model.countdown ? late?.renderCountdown(model) : nothing} ${model.added('field')}
        </div>
        ${end ? (late?.renderEnd ?? renderPlainEnd)(model, end, actions) : nothing}
        ${menu ? late!.renderMenu(model, menu, actions) : nothing}
        ${panel ? late!.renderPanel(model, panel, actions) : nothing}
        ${question ? renderQuestion(words, question, actions) : nothing}
        <div class="dock upper">
          <div part="hud" class="bar top" ?inert=${isCovered}>
            <div class="buttons">${renderTopButtons(model, actions)}</div>
          </div>
        </div>
        <div class="dock">
          <div part="hud" class="bar bottom" ?inert=${isCovered}></div>
        </div>
        <div class="unseen"><div class="spoken" role="status" aria-live="polite"></div></div>
      </div>
    </div>
    <slot></slot>`;
}
