import { css } from 'lit';

export const overlayStyles = css`
  .overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 10px;
    padding: 10px;
    text-align: center;
  }
  .start {
    padding-top: 18%;
    cursor: pointer;
  }
  .veil {
    overflow: auto;
    background: color-mix(in srgb, var(--frame) 90%, transparent);
    animation: appear 0.2s;
  }
  .end {
    gap: 4px;
    /* The last move is seen out first, and a late tap cannot hit Play again. */
    animation: appear 0.35s 0.7s backwards;
  }
  .pill {
    max-width: calc(100% - 16px);
    padding: 7px 14px;
    border-radius: min(17px, var(--round));
    background: var(--frame);
    box-shadow:
      0 0 0 1px var(--line),
      0 4px 14px #140c3850;
    font-size: clamp(13px, 2.6cqw, 16px);
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
  }
  .toast {
    position: absolute;
    top: 10px;
    z-index: 2;
    pointer-events: none;
    animation: pass 2.6s forwards;
  }
  .banner {
    top: 30%;
    padding: 8px 24px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: clamp(20px, 5.5cqw, 34px);
    font-weight: 800;
    animation-duration: 1.6s;
  }
  .heading {
    font-size: clamp(20px, 5cqw, 32px);
    font-weight: 800;
  }
  .aside {
    max-width: 30em;
    color: var(--quiet);
    text-wrap: balance;
  }
  .final {
    color: var(--accent);
    font-size: clamp(36px, 11cqw, 64px);
    font-weight: 800;
    line-height: 1.15;
  }
  .primary {
    height: clamp(48px, 11cqw, 60px);
    padding-inline: 20px 28px;
    border: 0;
    background: linear-gradient(#ffffff1c, #00000010) var(--accent);
    box-shadow:
      inset 0 -3px #00000030,
      0 4px 16px #140c3860;
    color: var(--on-accent);
    font-size: clamp(17px, 3.8cqw, 22px);
    font-weight: 800;
  }
  .primary svg {
    width: 1.3em;
    height: 1.3em;
    fill: currentColor;
  }
  button.primary:focus-visible {
    outline-color: var(--text);
    outline-offset: 2px;
  }
  @keyframes appear {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }
  @keyframes pass {
    0% {
      opacity: 0;
      scale: var(--from, 0.8);
    }
    8%,
    85% {
      opacity: 1;
      scale: 1;
    }
    100% {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .toast {
      --from: 1;
    }
  }
  @media (forced-colors: active) {
    .frame,
    .pill,
    .primary {
      outline: 1px solid;
    }
    .meter {
      outline: 1px solid;
      fill: Highlight;
    }
  }
`;
