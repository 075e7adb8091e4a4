import { css } from 'lit';

export const menuStyles = css`
  .menu {
    align-items: stretch;
    gap: 0;
    padding: 0;
    background: var(--frame);
    text-align: start;
    animation: appear 0.15s;
  }
  .menu .bar {
    flex: none;
    box-shadow: 0 1px var(--line);
  }
  .subheading {
    font-size: 16px;
    font-weight: 800;
  }
  .sheet {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 560px);
    place-content: start center;
    gap: 10px;
    padding: 10px 14px 14px;
    overflow: auto;
    scrollbar-width: thin;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(112px, 30%), 1fr));
    gap: 4px 10px;
  }
  .switches {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
  }
  .choice {
    position: relative;
    display: grid;
    gap: 2px;
    min-width: 0;
  }
  .choice::after {
    content: '';
    position: absolute;
    inset-inline-end: 11px;
    bottom: 20px;
    padding: 3px;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
    pointer-events: none;
  }
  .choice .label {
    white-space: nowrap;
  }
  select,
  input {
    width: 100%;
    height: 44px;
    padding: 0 8px;
    border: 1px solid color-mix(in srgb, var(--text) 50%, var(--frame));
    border-radius: min(9px, var(--round));
    background: var(--frame);
    color: inherit;
    font: inherit;
    /* Below this, an iPhone zooms the page on focus. */
    font-size: 16px;
  }
  select {
    padding-inline-end: 24px;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
  input {
    user-select: text;
    -webkit-user-select: text;
  }
  ::placeholder {
    color: var(--quiet);
  }
  .switch {
    justify-content: start;
    gap: 8px;
    padding: 0;
    border-inline-width: 2px;
    font-weight: 600;
  }
  .switch::before {
    content: '';
    flex: none;
    width: 36px;
    height: 22px;
    border-radius: var(--round);
    background: radial-gradient(circle, var(--frame) 7.5px, transparent 8.5px) 0 / 22px no-repeat
      var(--quiet);
    /* Still there where an extension has darkened every background. */
    box-shadow: inset 0 0 0 1px currentColor;
    forced-color-adjust: none;
    transition: background 0.15s;
  }
  .switch[aria-checked='true']::before {
    background-color: var(--accent);
    background-position-x: 100%;
    box-shadow: none;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(60px, 1fr));
    gap: 6px;
  }
  .tile {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1px;
    height: 66px;
    padding: 0;
    border: 0;
    border-radius: min(12px, var(--round));
    background: var(--wash);
    font-size: 16px;
    font-weight: 800;
    line-height: 1.15;
    white-space: nowrap;
  }
  .tile[aria-current] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .tile .label {
    max-width: 100%;
    font-size: 11px;
  }
  .help {
    display: grid;
    gap: 5px;
  }
  ul {
    margin: 0;
    padding-inline-start: 18px;
    white-space: pre-line;
    color: var(--quiet);
  }
  .pending {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 8px 14px;
    box-shadow: 0 -1px var(--line);
  }
  .pending .primary {
    height: 44px;
    padding-inline: 12px 16px;
    font-size: 15px;
  }
  .offers {
    position: absolute;
    inset: 0 4px;
    display: flex;
    justify-content: center;
  }
  .offers .choice {
    padding-inline: 3px;
  }
  .offers .label,
  .offers select {
    grid-area: 1 / 1;
    padding-inline: 8px 24px;
  }
  .offers .label {
    z-index: 1;
    margin-top: 4px;
    padding-inline-end: 8px;
    font-size: 11px;
    pointer-events: none;
  }
  .offers select {
    padding-top: 13px;
    border: solid transparent;
    border-width: 2px 0;
    background: color-mix(in srgb, var(--text) 7%, var(--frame)) padding-box;
    font-weight: 700;
  }
  .offers .choice::after {
    inset-inline-end: 14px;
    bottom: 13px;
  }
  @container (width < 300px) {
    .offers .choice:first-child {
      flex: none;
    }
  }
`;
