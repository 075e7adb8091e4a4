import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Actions } from './model.js';
import type { Toast } from './notices.js';

/** Calls back once a passing message has faded. */
export function whenGone(run: () => void): (event: AnimationEvent) => void {
  return ({ animationName }) => {
    if (animationName === 'leave') run();
  };
}

export function renderToast(toast: Toast | undefined, { dismissToast }: Actions): unknown {
  if (!toast) return nothing;
  const onAnimationEnd = whenGone(() => dismissToast(toast.style));
  // A new toast gets a new element, and so an animation from the start.
  return keyed(
    toast,
    html`<p class="toast ${toast.style}" aria-hidden="true" @animationend=${onAnimationEnd}>
      ${toast.text}
    </p>`,
  );
}
