import { notation, readNotation, writeLevels, type Rows } from '../../settings/board.js';
import { commonSettings, paceSettings } from '../../settings/common.js';
import { choice, toggle } from '../../settings/kinds.js';
import { packOf, writeAmmo } from '../../settings/levels.js';
import { fit, limit, whole } from '../../settings/numbers.js';
import {
  alias,
  type Complain,
  type Config,
  type Refining,
  type Setting,
  type Settings,
} from '../../settings/setting.js';
import { pairSettings, refinePairs } from '../../settings/pairs/index.js';
import { plain } from '../../settings/text.js';
import { readCoordinates } from './coordinates.js';
import { pairs, TRACK_NAMES } from './layouts.js';
import { ownTrack } from './track.js';

export const MAX_BALLS = 2000;
const MAX_CHAINS = 100;
const MAX_POINTS = 200;

function readPoints(text: string, complain: Complain): string {
  const refuse = (problem: string): string => {
    complain(`${problem}, so the spiral is used`);
    return 'spiral';
  };
  const numbers = readCoordinates(text, complain);
  if (typeof numbers === 'string') return refuse(numbers);
  if (numbers.length < 4 || numbers.length % 2) return refuse('needs two or more whole x,y pairs');
  if (numbers.length > 2 * MAX_POINTS) return refuse(`has more than ${MAX_POINTS} points`);
  const percentages = numbers.map((value) => fit(value, 0, 100, complain));
  const track = ownTrack(percentages);
  if (typeof track === 'string') return refuse(track);
  return pairs(percentages)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

function trackSetting(): Setting<string | null> {
  const names = choice(['auto', ...TRACK_NAMES, 'ring']);
  return {
    fallback: null,
    accepts: `${names.accepts}, or points in percent, such as "0,10 80,15 90,80 20,85"`,
    form: { control: 'text' },
    read(text, complain) {
      const name = names.read(text, complain);
      return name === 'auto' ? null : (name ?? readPoints(plain(text), complain));
    },
  };
}

const declared = {
  ...commonSettings(),
  ...paceSettings(),
  /** How many balls level 1 has. Each level adds more. `infinite` is a survival game. */
  balls: alias(limit({ fallback: 30, min: 1, max: MAX_BALLS }, 'infinite'), 'ball-count'),
  /** How many balls of a colour it takes to explode. */
  match: whole({ fallback: 3, min: 2, max: 9 }),
  /** After this many balls are destroyed, a match takes one more. `never` keeps it as it is. */
  harderAfter: limit({ fallback: 150, min: 1, max: 99_999 }, 'never'),
  /** `spiral`, `horseshoe`, `flower`, `tunnel`, `serpent`, `knot`, the small `ring`, or your own x,y points in percent. Without it, each level has another. */
  track: trackSetting(),
  /** `close` rolls the front of the chain back to close a gap. With `wait`, only matching colours pull it back. */
  gaps: choice(['close', 'wait'], { closed: 'close', stay: 'wait', open: 'wait' }),
  /** How many times the chain may reach the skull before the game is over. */
  lives: whole({ fallback: 1, min: 1, max: 99 }),
  /** Now and then a coin appears, to be shot for a bonus. */
  coins: toggle(true),
  /** Some balls carry a power-up: slow, reverse, bomb or true aim. */
  powerUps: toggle(true),
  /** Shows where a shot would go. */
  guide: toggle(true),
  /** The first shots, in order, as one row of board notation. */
  ammo: notation('a row of colours, such as "RGB"', ''),
  /** Your own puzzle: the chain from its head, as one row of board notation. */
  chain: notation('a row of colours, such as "RRBBGG"', ''),
  ...pairSettings,
};

export type Declared = typeof declared;
export type SpiralConfig = Config<Declared>;

/** Makes one row of each level, with a ball at either end. */
function linesOf(levels: Rows[], complain: Complain): Rows[] {
  return levels.map((rows) => {
    const cells = rows.flat();
    const first = Math.max(0, cells.findIndex(Boolean));
    if (cells.length - first > MAX_BALLS) complain(`is cut to ${MAX_BALLS} balls`);
    const line = cells.slice(first, first + MAX_BALLS);
    return rows.length ? [line.slice(0, line.findLastIndex(Boolean) + 1)] : [];
  });
}

function readPuzzle(config: SpiralConfig, { warn, isSet }: Refining<Declared>): void {
  const complain = (problem: string): void => warn('chain', problem);
  const complainOfAmmo = (problem: string): void => warn('ammo', problem);
  const [chains, ammo] = readNotation(
    config,
    { text: config.chain, shape: 'line', complain },
    { text: config.ammo, shape: 'line', complain: complainOfAmmo },
  );
  const pack = packOf(linesOf(chains!, complain), MAX_CHAINS, complain);
  if (config.ammo !== null)
    config.ammo = writeAmmo(linesOf(ammo!, complainOfAmmo), pack, complainOfAmmo);
  if (config.chain === null) return;

  const { length } = pack.levels;
  config.chain = writeLevels(pack.levels) || null;
  if (!length) return complain('has no balls, so they are dealt at random');
  if (isSet('balls')) warn('balls', 'is not used, since chain sets the balls');
  config.startLevel = fit(config.startLevel, 1, length, (problem) => warn('startLevel', problem));
}

export const settings: Settings<Declared> = {
  declared,
  presets: { easy: { lives: 2, harderAfter: 300 }, hard: { harderAfter: 100 } },
  withPairs: {
    track: 'ring',
    balls: 12,
    match: 2,
    harderAfter: Infinity,
    speed: 0.4,
    coins: false,
    powerUps: false,
  },
  refine(config, refining) {
    readPuzzle(config, refining);
    refinePairs(config, refining.warn, config.chain, config.ammo);
    if (config.balls === Infinity && config.chain === null && config.ammo?.includes('|'))
      refining.warn('ammo', 'has several levels, but a survival game uses only the first');
  },
};
