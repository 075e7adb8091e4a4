import { css } from 'lit';

export const endStyles = css`
  .end {
    gap: 6px 28px;
    backdrop-filter: blur(7px);
    /* The last move is seen out first, and a late tap cannot hit Play again. */
    animation: arrive 0.35s 1s backwards;
  }
  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }
  .summary {
    display: grid;
    gap: 2px;
    justify-items: center;
    min-width: 0;
  }
  .heading svg {
    width: 1.3em;
    height: 1.3em;
    margin-inline-end: 0.3em;
    fill: #ffd54a;
    stroke: #c98a10;
    vertical-align: -0.3em;
  }
  .final {
    color: var(--accent);
    font-size: clamp(34px, 10cqw, 64px);
    font-weight: 800;
    line-height: 1.15;
  }
  .final small {
    display: inline-block;
    padding: 3px 9px;
    border-radius: var(--round);
    background: var(--accent);
    color: var(--on-accent);
    font-size: 13px;
    vertical-align: middle;
    rotate: -5deg;
  }
  .summary .row {
    margin-block: 6px 2px;
  }
  .leaders {
    position: relative;
    display: grid;
    align-content: start;
    gap: 2px;
    width: min(100%, 340px);
    min-height: 88px;
    max-height: 100%;
    margin-top: 4px;
    overflow: auto;
    scrollbar-width: thin;
  }
  .leaders button {
    justify-self: center;
    color: var(--quiet);
    font-size: 12px;
  }
  .leaders svg {
    width: 16px;
  }
  ol {
    min-width: 0;
    margin: 0;
    padding: 0;
  }
  ol li {
    display: grid;
    grid-template-columns: 18px minmax(0, 1fr) auto minmax(38px, auto);
    align-items: center;
    gap: 8px;
    min-height: 26px;
    padding: 0 8px;
    border-radius: min(10px, var(--round));
    white-space: nowrap;
  }
  ol li:nth-child(odd) {
    background: var(--wash);
  }
  ol li.latest {
    height: 44px;
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  ol bdi {
    justify-self: start;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  ol b {
    text-align: end;
  }
  ol input {
    height: 32px;
  }
  @container (width >= 620px) {
    .end {
      flex-direction: row;
      padding-inline: 18px;
    }
    .leaders {
      flex: 0 0 44%;
      max-width: 340px;
    }
  }
`;
