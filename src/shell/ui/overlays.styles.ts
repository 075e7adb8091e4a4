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
    cursor: pointer;
  }
  .start::before {
    /* Sets the button below the middle, where there is room, to leave the picture clear. */
    content: '';
    flex: 0 1 16%;
    margin-bottom: -10px;
  }
  .low::before {
    flex: 0 1 62%;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px;
  }
  .row .icon {
    background-color: var(--wash);
  }
  .start .row {
    gap: 6px;
  }
  .start .plain {
    height: 52px;
    padding-inline: 12px 16px;
    background-color: var(--frame);
    filter: drop-shadow(0 3px 7px #140c3860);
  }
  .goal {
    max-width: 30em;
    font-weight: 700;
    overflow-wrap: anywhere;
    cursor: auto;
    user-select: text;
    -webkit-user-select: text;
  }
  .goal a {
    display: inline-block;
    padding-block: 3px;
    color: var(--accent);
  }
  .notice {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    padding-inline-end: 10px;
    white-space: normal;
    background: var(--accent);
    color: var(--on-accent);
    animation:
      appear 0.3s,
      leave 0.3s 10s forwards;
  }
  .notice:is(:hover, :focus-within) {
    animation-play-state: running, paused;
  }
  .notice .goal {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 12px;
    max-width: none;
    /* The pause and end screens have room for all of a long one. */
    max-height: 60px;
    overflow: auto;
  }
  .notice a,
  .notice :focus-visible {
    outline-color: currentColor;
    color: inherit;
  }
  .veil {
    overflow: auto;
    background: color-mix(in srgb, var(--frame) 92%, transparent);
    animation: appear 0.2s;
  }
  .how,
  .banner {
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
  .how {
    white-space: pre-line;
  }
  .toast {
    /* In two parts, since a running animation costs a style pass in each of the game's frames. */
    animation:
      enter 0.15s,
      leave 0.3s var(--stay, 2.3s) forwards;
  }
  .banner {
    --from: 0.8;
    position: absolute;
    /* Over the top bar, since play goes on under it. */
    top: 5px;
    z-index: 2;
    align-self: center;
    pointer-events: none;
    padding: 4px 24px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: clamp(22px, 5cqw, 26px);
    font-weight: 800;
    --stay: 1.3s;
  }
  .countdown {
    --from: 1.5;
    position: absolute;
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: var(--round);
    background: var(--accent);
    box-shadow: 0 4px 16px #140c3860;
    color: var(--on-accent);
    font-size: clamp(30px, 8cqw, 48px);
    font-weight: 800;
    pointer-events: none;
    animation: enter 0.2s;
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
  }
  .go svg {
    fill: currentColor;
  }
  button.primary:focus-visible {
    outline-color: var(--text);
    outline-offset: 2px;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes enter {
    from {
      opacity: 0;
      scale: var(--from, 1);
    }
  }
  @keyframes leave {
    to {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .banner,
    .countdown {
      --from: 1;
    }
  }
  @media (forced-colors: active) {
    .switch,
    .stat,
    .score {
      --frame: Canvas;
      --quiet: CanvasText;
      --accent: Highlight;
    }
    .frame,
    .how,
    .banner,
    .notice,
    .primary,
    .plain {
      outline: 1px solid;
    }
    /* A border that only widens the target would be drawn. */
    button {
      border-style: none;
    }
    .meter {
      outline: 1px solid;
    }
  }
`;
