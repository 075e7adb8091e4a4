import { css } from 'lit';

const styles = css`
  :host {
    position: absolute;
    inset: 0;
    width: 28px;
    height: 28px;
    margin: auto;
    border: 4px solid var(--line);
    border-top-color: var(--accent);
    border-radius: 50%;
    background: var(--frame);
    box-shadow:
      0 0 0 12px var(--frame),
      0 0 10px 13px #140c3860;
    /* Most waits are over before it shows, and then nothing has flickered. */
    animation:
      show 0.2s 0.4s backwards,
      turn 1s linear infinite;
  }
  @keyframes show {
    from {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    @keyframes turn {
      to {
        rotate: 1turn;
      }
    }
  }
`;

/** Says that a picture cannot be played yet. */
export function busySign(name: string): HTMLElement {
  const sign = document.createElement('div');
  // The game's own sheets replace those of the frame, which may be well before it renders.
  sign.attachShadow({ mode: 'open' }).adoptedStyleSheets = [styles.styleSheet!];
  sign.setAttribute('role', 'progressbar');
  sign.setAttribute('aria-label', name);
  return sign;
}
