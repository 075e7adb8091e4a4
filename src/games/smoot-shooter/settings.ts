import { limit, whole } from '../../settings/numbers.js';
import type { Config, Settings } from '../../settings/setting.js';
import { ROW_HEIGHT } from '../hex/grid.js';
import { hexSettings, refineHex, WITH_PAIRS } from '../hex/settings.js';

/** With fewer rows, the opening ones would be close to the line. */
const STACKING = { rowHeight: ROW_HEIGHT, extraHeight: 3, leastRows: 11 };

const declared = {
  ...hexSettings(13, 13, STACKING),
  /** How many rows the first level opens with. Later levels have more. */
  filled: whole({ fallback: 5, min: 1, max: 39 }),
  /** How many shots that pop nothing bring a new row. Later levels allow fewer. */
  pressure: limit({ fallback: 6, min: 1, max: 99 }, 'never'),
};

export type Declared = typeof declared;
export type SmootConfig = Config<Declared>;

export const settings: Settings<Declared> = {
  declared,
  presets: { easy: { filled: 4, pressure: 8 }, hard: { filled: 6, pressure: 4 } },
  withPairs: WITH_PAIRS,
  refine: refineHex,
};
