import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import { icon, PLAY, SLIDERS } from './icons.js';

export interface ButtonSpec {
  label: string;
  icon: string;
  /** `icon` hides the label, `chip` shows it where there is room, and `plain` always does. */
  style: 'icon' | 'chip' | 'plain';
  disabled?: boolean;
  run(): void;
}

export function button(cabinet: Cabinet, spec: ButtonSpec): TemplateResult {
  const label = cabinet.language.text(spec.label);
  const onClick = (event: MouseEvent): void => {
    // After a click, Space belongs to the game and not to the button. Keyboard users stay put.
    if (event.detail && spec.style !== 'plain') cabinet.focus();
    if (!spec.disabled) spec.run();
  };
  // A `disabled` button would drop the focus, and so pause the game.
  return html`<button
    part="button"
    class=${spec.style}
    data-action=${spec.label}
    aria-label=${label}
    title=${spec.style === 'plain' ? nothing : label}
    aria-disabled=${spec.disabled ? 'true' : 'false'}
    @click=${onClick}
  >
    ${icon(spec.icon)}<span>${label}</span>
  </button>`;
}

export function menuButton(cabinet: Cabinet): TemplateResult | typeof nothing {
  if (!cabinet.config().menu) return nothing;
  return button(cabinet, {
    label: 'menu',
    icon: SLIDERS,
    style: 'icon',
    run: () => cabinet.openMenu(),
  });
}

export function primaryButton(
  cabinet: Cabinet,
  label: string,
  path: string,
  run: () => void,
): TemplateResult {
  return html`<button part="button" class="primary" data-action=${label} @click=${run}>
    ${icon(path)}${cabinet.language.text(label)}
  </button>`;
}

export function playButton(cabinet: Cabinet, label: string): TemplateResult {
  return html`<button part="button play" class="primary" @click=${() => cabinet.play()}>
    ${icon(PLAY)}${cabinet.language.text(label)}
  </button>`;
}
