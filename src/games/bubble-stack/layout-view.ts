import { layOut, type Layout } from '../hex/layout.js';
import { ROOF, WALL } from './cabinet-art.js';
import type { State } from './state.js';

export const INSET_SCALE = 0.38;

/** Two equal boards would each be too small for a phone, so one that nobody here plays is inset. */
export function layoutOf(state: State): Layout {
  const layout = layOut(state, WALL, ROOF);
  if (!state.isInset) return layout;
  const own = layout.origins[0]!;
  const width = layout.field.width / 2;
  const inset = { x: width + own.x * INSET_SCALE, y: own.y * INSET_SCALE, scale: INSET_SCALE };
  return { field: { ...layout.field, width: width * (1 + INSET_SCALE) }, origins: [own, inset] };
}
