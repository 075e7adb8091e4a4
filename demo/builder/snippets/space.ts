// How tall a game will be, in CSS that needs no script. It follows src/shell/ui/frame.styles.ts.
import type { Placement } from './placement.js';

const BARS = 96;
const LEAST_FIELD = 130;
const USUAL_CAP = '94svh';

export type Style = Record<string, string>;

/** The frame's height in a space of the given width, times `share`. */
function frameHeight({ aspect, height }: Placement, width: string, share: number): string {
  const cap = height ? `min(${height.replaceAll('%', 'svh')},100svh)` : USUAL_CAP;
  const natural = `${BARS * share}px + ${width}/${aspect / share}`;
  const scaledCap = share === 1 ? cap : `${cap}/${1 / share}`;
  return `min(${scaledCap},max(${(BARS + LEAST_FIELD) * share}px,${natural}))`;
}

/**
 * Makes the fallback link as tall as the game. The game hides the link on arriving, so unlike a
 * style on the tag, this cannot get in the way of a caption or of a player's change of board.
 */
export function fallbackStyle(placement: Placement): Style {
  // Padding is the one vertical length whose percentages are of the width.
  const half = frameHeight(
    placement,
    placement.width ? `min(100%,${placement.width})` : '100%',
    0.5,
  );
  return { display: 'grid', 'place-content': 'center', height: '0', padding: `${half} 0` };
}

/** A size for hosts that drop an iframe's style, and the style, which also suits a phone. */
export function iframeSize(placement: Placement): { width: number; height: number; style: Style } {
  const width = Math.round(Math.max(320, Math.min(640, 560 * placement.aspect)));
  const cap = placement.width ?? `${width}px`;
  // A height cannot refer to the column's width, so the window's stands in for it.
  const columnWidth = `min(92vw,${cap.replace(/([\d.]+)%/g, `$1*${width / 100}px`)})`;
  return {
    width,
    height: Math.round(Math.min(720, BARS + Math.max(LEAST_FIELD, width / placement.aspect))),
    style: {
      display: 'block',
      width: `min(100%,${cap})`,
      height: frameHeight(placement, columnWidth, 1),
      margin: 'auto',
      border: '0',
      'border-radius': '16px',
      'box-shadow': '0 0 0 1px #8884',
    },
  };
}

export function writeStyle(style: Style): string {
  return Object.entries(style)
    .map((declaration) => declaration.join(':'))
    .join(';');
}
