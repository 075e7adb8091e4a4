// Where the playfield and the bars go.
import {
  BARS,
  BOTTOM_BAR,
  LEAST_FIELD,
  SHORT_WINDOW,
  TOP_BAR,
  WIDEST_RAIL,
} from '../layout/frame-size.js';
import { css } from '../page/styles.js';

export const frameStyles = css`
  :host {
    display: block;
  }
  :host([hidden]),
  .probe {
    display: none;
    forced-color-adjust: none;
  }
  .root {
    /* Nothing of the page's text styling gets in. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    /* The theme replaces these. Extensions that recolour a page go by what its sheets declare. */
    --frame: #fff;
    --text: #1c1b33;
    --accent: #8f84ff;
    --accent-ink: #8f84ff;
    --on-accent: #fff;
    --sky: #eee;
    /* The most that the frame, and the playfield between its bars, may be tall. */
    --cap: min(var(--max-height), 100svh);
    --field-cap: max(40px, var(--cap) - ${BARS}px);
    --wanted: max(280px, var(--field-cap) * var(--wide));
    /* A track that can shrink to nothing never overflows a flex item or a table cell. */
    display: grid;
    grid-template-columns: minmax(0, min(var(--max-width), var(--wanted)));
    justify-content: center;
  }
  .root * {
    box-sizing: border-box;
  }
  .frame {
    --line: color-mix(in srgb, var(--text) 14%, transparent);
    --wash: color-mix(in srgb, var(--text) 7%, transparent);
    --quiet: color-mix(in srgb, var(--text) 78%, var(--frame));
    --round: 99px;
    container-type: inline-size;
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    overflow: clip;
    border-radius: var(--arcade-radius, 16px);
    background: var(--arcade-background, var(--frame));
    box-shadow:
      0 0 0 1px var(--line),
      0 6px 20px -8px #140c3855;
    color: var(--text);
    color-scheme: var(--scheme);
    font: 500 14px/1.3 var(--font);
    font-variant-numeric: tabular-nums;
    outline: none;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .neon {
    --line: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  .retro {
    --round: 3px;
    border-radius: var(--arcade-radius, 4px);
    font-family: var(--arcade-font, ui-monospace, Menlo, Consolas, monospace);
  }
  .contrast {
    --line: var(--text);
    --quiet: var(--text);
  }
  .field {
    container-type: size;
    position: relative;
    isolation: isolate;
    display: flex;
    flex-grow: 1;
    align-items: start;
    justify-content: center;
    height: min(var(--field-cap), max(var(--least-field, ${LEAST_FIELD}px), 100cqw / var(--tall)));
    overflow: clip;
    background: var(--sky);
    box-shadow: 0 0 0 1px var(--line);
  }
  .field > * {
    /* The height that the playfield leaves, and the share of it that is above. */
    --spare: max(0px, 100cqh - 100cqw / var(--aspect));
    --above: calc(var(--spare) * var(--sink, 0.5));
  }
  .scenery {
    position: absolute;
    inset: 0;
    z-index: -1;
  }
  canvas {
    flex: none;
    width: min(100cqw, 100cqh * var(--aspect));
    margin-top: var(--above);
    aspect-ratio: var(--aspect);
    /* From none, a shake would lay the page out. */
    translate: 0;
    direction: ltr;
    cursor: pointer;
    outline: none;
  }
  .aiming canvas {
    cursor: crosshair;
    touch-action: none;
  }
  canvas:focus-visible + .ring,
  .taken .ring {
    position: absolute;
    inset: 0;
    border: 2px solid var(--accent);
    pointer-events: none;
  }
  /* A flex item is never laid out alone, so in a page each bar has a plain box around it. */
  :is(.beside, .expanded) > .dock {
    display: contents;
  }
  /* Nor is a box that is out of the flow, so without this each sentence would lay the page out. */
  .spoken {
    height: 1px;
    contain: strict;
  }
  .upper,
  .top {
    order: -1;
  }
  .top {
    position: relative;
    height: ${TOP_BAR}px;
  }
  .bottom {
    height: ${BOTTOM_BAR}px;
  }
  @media ${SHORT_WINDOW} {
    .root {
      /* At least wide enough for the end screen's two columns. */
      --wanted: max(640px, var(--cap) * var(--wide) + ${2 * WIDEST_RAIL}px);
    }
  }
  .beside {
    flex-direction: row;
  }
  .beside .field {
    height: auto;
    min-height: var(--cap);
  }
  .beside .bar:not(.menu *) {
    flex: none;
    width: var(--rail);
    height: auto;
  }
`;
