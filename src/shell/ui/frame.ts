import { html, nothing, type TemplateResult } from 'lit';
import { BLACK, css, isDark, WHITE } from '../../paint/color.js';
import type { Cabinet } from '../cabinet.js';
import { renderEnd } from './end.js';
import { USUAL_CAP } from './frame-size.js';
import { renderBottomBar, renderTopBar } from './hud.js';
import { renderMenu } from './menu.js';
import { renderPause, renderStart } from './overlays.js';
import { renderToast } from './toasts.js';

export function renderFrame(cabinet: Cabinet): TemplateResult {
  const { status, keyboard, attention, language, game } = cabinet;
  const screen = cabinet.isMenuOpen ? 'menu' : status;
  const isCovered = screen === 'over' || screen === 'menu';
  const onFocusChange = ({ type, target }: FocusEvent): void => {
    if (target !== cabinet.screen.canvas) return;
    const byKeyboard = type === 'focusin' && (target as Element).matches(':focus-visible');
    if (byKeyboard && cabinet.status === 'ready') cabinet.used('Keys');
    if (byKeyboard || type === 'focusout') cabinet.controls.focus?.(byKeyboard);
  };
  const onPointerDown = {
    capture: true,
    handleEvent: ({ pointerType }: PointerEvent): void =>
      cabinet.used(pointerType === 'mouse' ? 'Mouse' : 'Touch'),
  };
  // The playfield comes first, so that it is where Tab arrives; the styles put the bar above it.
  return html`<div class="root">
      <div
        part="frame"
        class="frame ${cabinet.appearance.look.theme} ${status === 'playing' && !game.turnBased ? 'aiming' : ''}"
        role="group"
        aria-label=${cabinet.title}
        lang=${language.code}
        dir=${language.isRightToLeft ? 'rtl' : nothing}
        tabindex="-1"
        @keydown=${keyboard.onKeyDown}
        @pointerdown=${onPointerDown}
        @keyup=${keyboard.onKeyUp}
        @focusout=${attention.onFocusOut}
      >
        <div class="field" @focusin=${onFocusChange} @focusout=${onFocusChange}>
          ${cabinet.screen.canvas}
          ${screen === 'ready' && !game.turnBased ? renderStart(cabinet) : nothing}
          ${screen === 'paused' ? renderPause(cabinet) : nothing}
        </div>
        ${screen === 'over' ? renderEnd(cabinet) : nothing}
        ${screen === 'menu' ? renderMenu(cabinet) : nothing} ${renderTopBar(cabinet, isCovered)}
        ${renderBottomBar(cabinet, isCovered)} ${renderToast(cabinet, 'banner')}
        <div class="unseen" role="status" aria-live="polite">${cabinet.notices.spoken}</div>
      </div>
    </div>
    <slot></slot>`;
}

/** What each game's styles were last worked out from. */
const styledFor = new WeakMap<Cabinet, object[]>();

/** A strict Content Security Policy allows styles only by script. */
function setStyles(cabinet: Cabinet): void {
  const { host, field } = cabinet;
  const { look } = cabinet.appearance;
  const { width, height } = cabinet.config();
  const properties = {
    aspect: String(field.width / field.height),
    'max-width': width ?? '9999px',
    'max-height': height?.replaceAll('%', 'svh') ?? `${USUAL_CAP}svh`,
    frame: css(look.frame),
    text: css(look.text),
    accent: css(look.accent),
    'on-accent': css(isDark(look.accent) ? WHITE : BLACK),
    sky: css(look.sky[1]),
    font: look.font,
    scheme: isDark(look.frame) ? 'dark' : 'light',
  };
  const { style } = host.shadowRoot!.querySelector<HTMLElement>('.root')!;
  for (const [name, value] of Object.entries(properties)) style.setProperty(`--${name}`, value);
}

/** Sets what the frame's template cannot. */
export function decorate(cabinet: Cabinet): void {
  const { field, language, screen, appearance } = cabinet;
  const sources = [field, appearance.look, cabinet.config()];
  if (sources.some((source, index) => source !== styledFor.get(cabinet)?.[index]))
    setStyles(cabinet);
  styledFor.set(cabinet, sources);

  const attributes = {
    part: 'canvas',
    tabindex: cabinet.isMenuOpen ? '-1' : '0',
    // Screen readers then pass the arrow keys on.
    role: 'application',
    'aria-label': `${cabinet.title}. ${language.text('howKeys')}`,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (screen.canvas.getAttribute(name) !== value) screen.canvas.setAttribute(name, value);
  }
}
