import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Cabinet } from '../cabinet.js';
import type { Toast } from './notices.js';

export function renderToast({ notices, status }: Cabinet, style: Toast['style']): unknown {
  const toast = notices.toasts[style];
  if (!toast || status === 'over') return nothing;
  const onAnimationEnd = ({ animationName }: AnimationEvent): void => {
    if (animationName === 'leave') notices.dismiss(style);
  };
  // A new toast gets a new element, and so an animation from the start.
  return keyed(
    toast,
    html`<p class="toast ${style}" aria-hidden="true" @animationend=${onAnimationEnd}>
      ${toast.text}
    </p>`,
  );
}
