import { css } from '../../shell/page/styles.js';
import { END_SCREEN_MS } from '../../shell/play/end-timing.js';

export const styles = css`
  .piece {
    display: block;
    flex: none;
    width: 28px;
    height: 28px;
  }
  .objective {
    flex: 0 1 auto;
    gap: 4px;
  }
  .objective .piece + .piece {
    margin-inline-start: -12px;
  }
  .stat.objective b {
    font-size: 18px;
  }
  /* Beside its figure, too little of the word would be left to read. A picture says it as well. */
  @container (width < 420px) {
    .stats .pictured .label {
      display: none;
    }
    .stats .worded,
    .stats .worded ~ .stat {
      flex-direction: column;
      gap: 0;
      line-height: 18px;
    }
  }
  .objective ~ .stat {
    flex: none;
  }
  .beside .bar .objective {
    flex-wrap: wrap;
    justify-content: center;
  }
  .beside .bar .objective .label {
    width: 100%;
    text-align: center;
  }
  .summary .objective {
    padding: 4px 14px;
    border-radius: var(--round);
    background: var(--wash);
  }
  .tip {
    position: absolute;
    top: calc(var(--above) + (100cqh - var(--spare)) * 0.1);
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: min(100% - 12px, 100cqh * var(--aspect) - 12px);
    justify-content: center;
    padding: 3px 10px;
    line-height: 1.15;
    text-align: start;
    text-wrap: wrap;
    translate: 0 -50%;
    pointer-events: none;
  }
  /* A low playfield has room for one line of advice, so this one waits for Play. */
  @container (height < 280px) {
    .start ~ .tip {
      display: none;
    }
  }
  .tip .piece {
    width: 2.4em;
    height: 2.4em;
  }
  .earned-stars {
    display: flex;
    /* A star that swells as it arrives must not seem to need more room. */
    contain: layout;
    font-size: clamp(34px, 9cqw, 52px);
  }
  [data-fit~='compact'] .earned-stars {
    font-size: 24px;
  }
  .arriving .earned-stars .lit {
    --from: 2.2;
    animation: enter 0.25s ${END_SCREEN_MS + 150}ms backwards;
  }
  .arriving .earned-stars .lit:nth-child(2) {
    animation-delay: ${END_SCREEN_MS + 300}ms;
  }
  .arriving .earned-stars .lit:nth-child(3) {
    animation-delay: ${END_SCREEN_MS + 450}ms;
  }
  @media (prefers-reduced-motion: reduce) {
    .arriving .earned-stars .lit {
      --from: 1;
    }
  }

  .map {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 8px;
    text-align: center;
  }
  .world {
    width: 100%;
    padding: 8px 10px 0;
    overflow: hidden;
    border-radius: min(18px, var(--round));
    background:
      radial-gradient(60% 45% at 18% 108%, #fff2 98%, transparent),
      radial-gradient(55% 60% at 85% 112%, #0002 98%, transparent),
      linear-gradient(var(--top), var(--bottom));
    color: #fff;
  }
  .stops {
    position: relative;
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    justify-items: center;
    margin-top: 4px;
    direction: ltr;
  }
  .road {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: #fff8;
    stroke-width: 5px;
    stroke-dasharray: 0 10px;
  }
  .road path {
    vector-effect: non-scaling-stroke;
  }
  .stop {
    position: relative;
    flex-direction: column;
    justify-content: start;
    gap: 0;
    height: 66px;
    padding: 4px 0 0;
    border: 0;
    border-radius: 12px;
  }
  /* The second row runs back. */
  .stop:nth-of-type(n + 6) {
    grid-row: 2;
  }
  ${[6, 7, 8, 9, 10].map((place) => `.stop:nth-of-type(${place}){grid-column:${11 - place}}`).join('')}
  .stop b {
    display: grid;
    flex: none;
    place-content: center;
    width: 44px;
    height: 44px;
    border-radius: var(--round);
    background: #fff;
    box-shadow:
      inset 0 -3px #0002,
      0 2px 6px #0005;
    color: #1d1838;
    font-size: 17px;
  }
  .stop:nth-of-type(10) b {
    /* A set piece. */
    border-radius: min(12px, var(--round));
    outline: 3px solid #ffc83a;
    outline-offset: -1px;
  }
  .stop[aria-current] b {
    background: #ffc83a;
    box-shadow:
      0 0 0 3px #fff,
      0 2px 10px 3px #0006;
  }
  .stop:disabled {
    cursor: default;
  }
  .stop:disabled b {
    background: color-mix(in srgb, var(--bottom) 72%, #000);
    box-shadow: none;
    color: #fffa;
  }
  .stop .stars {
    --line: #0004;
    font-size: 14px;
  }
  button.stop:focus-visible {
    outline-color: #fff;
  }
`;
