// `pairs`: sets of faces that match by meaning. To the rules, each set in play is a colour.
import { range } from '../../core/math.js';
import { fixedColorCount } from '../colors.js';
import type { CommonConfig } from '../common.js';
import type { Complain, Setting } from '../setting.js';
import { excerpt, tidy } from '../text.js';
import { isHeader } from './header.js';
import { rowsOf } from './table.js';

export type Sets = string[][];

const MAX_SETS = 200;
const MAX_FACES = 9;
/** No piece has room for more. */
const LONGEST_FACE = 80;
const USUAL_IN_PLAY = 4;
const IMAGE =
  /^(url\(.*\)|data:image\/.*|https?:\/\/\S+|.*\w\.(png|jpe?g|gif|svg|webp|avif)([?#]\S*)?)$/i;

/** The address of a face that is an image. A stroke does not make one: "he/she" is text. */
export function pictureIn(face: string): string | undefined {
  return IMAGE.test(face) ? tidy(face.replace(/^url\((.*)\)$/i, '$1')) : undefined;
}

/** A face as text: for an image, the name of its file. */
export function nameOf(face: string): string {
  const address = pictureIn(face);
  if (address === undefined) return face;
  const file = address.startsWith('data:') ? '' : address.split(/[?#]/)[0]!.split('/').at(-1)!;
  return file.replace(/\.\w{3,4}$/, '') || '🖼️';
}

function rowsOfJson(text: string): Sets | undefined {
  try {
    const parsed: unknown = JSON.parse(text);
    const isTable = Array.isArray(parsed) && parsed.every(Array.isArray);
    return isTable ? parsed.map((row) => row.map((face) => tidy(String(face ?? '')))) : undefined;
  } catch {
    return undefined;
  }
}

/** Sets that share a face all mean the same, and could not be told apart. */
function joinShared(rows: Sets, complain: Complain): Sets {
  let sets: Sets = [];
  for (const row of rows) {
    const [first, ...others] = sets.filter((set) => row.some((face) => set.includes(face)));
    if (!first) {
      if (sets.push(row) > MAX_SETS) break;
      continue;
    }
    complain(
      `has "${excerpt(row.find((face) => first.includes(face))!)}" in two sets, so they are one`,
    );
    const added = new Set([...others.flat(), ...row].filter((face) => !first.includes(face)));
    first.push(...[...added].slice(0, Math.max(0, MAX_FACES - first.length)));
    sets = sets.filter((set) => !others.includes(set));
  }
  if (sets.length > MAX_SETS) complain(`has too many sets, so the first ${MAX_SETS} are used`);
  return sets.slice(0, MAX_SETS);
}

/** Flashcards come with a column for their deck or tags, which would make one set of them all. */
function withoutLabels(rows: Sets, complain: Complain): Sets {
  const isLabels = (column: number): boolean => {
    const cells = rows.flatMap((row) => row[column] ?? []);
    const isRepeated = cells.length > 2 && new Set(cells).size <= cells.length / 2;
    if (isRepeated)
      complain(
        `repeats "${excerpt(cells[0]!)}" and others in column ${column + 1}, so that is left out`,
      );
    return isRepeated;
  };
  const labels = range(2, MAX_FACES - 1).filter(isLabels);
  return rows.map((row) => row.slice(0, MAX_FACES).filter((_, column) => !labels.includes(column)));
}

function isUsable(row: string[], complain: Complain): boolean {
  const long = row.find((face) => face.length > LONGEST_FACE && !pictureIn(face));
  if (long)
    complain(`has "${excerpt(long)}", which is too long for a piece, so its set is left out`);
  else if (row.length === 1)
    complain(`has "${excerpt(row[0]!)}" with nothing to match, so it is left out`);
  else if (row.length > MAX_FACES)
    complain(`has over ${MAX_FACES} faces with "${excerpt(row[0]!)}", so some are left out`);
  return !long && row.length > 1;
}

function readSets(text: string, complain: Complain): Sets | null {
  const listed = rowsOfJson(text);
  const table = listed ? { rows: listed, isTable: false } : rowsOf(text);
  const rows = table.rows
    .map((row) => row.filter(Boolean))
    .filter((row) => isUsable(row, complain));
  if (!listed && rows[0] && isHeader(rows[0], rows.slice(1), table.isTable)) rows.shift();
  const sets = joinShared(withoutLabels(rows, complain), complain);
  if (sets.length < 2) complain('has fewer than two sets, so it is not used');
  return sets.length < 2 ? null : sets;
}

const setList: Setting<Sets | null> = {
  fallback: null,
  accepts: `up to ${MAX_SETS} sets, such as "dog = Hund; cat = Katze"`,
  form: { control: 'pairs' },
  holdsImages: true,
  isUnrecorded: true,
  read: readSets,
};

export const pairSettings = {
  /** Sets of words, sums, emoji or images that match by meaning. Sets end at `;` or a line break, and faces at `=` or a tab. */
  pairs: setList,
};

export function pairsOf(config: object): Sets | null {
  return (config as { pairs?: Sets | null }).pairs ?? null;
}

type PairedConfig = CommonConfig & { pairs: Sets | null };

/** Fixes how many sets are in play at a time. `designs` are the author's boards, in digits. */
export function refinePairs(
  config: PairedConfig,
  warn: (name: 'pairs' | 'pieces', problem: string) => void,
  ...designs: (string | null)[]
): void {
  if (!config.pairs) return;
  const needed = Math.max(0, ...[...new Set(designs.join(''))].map((digit) => Number(digit) || 0));
  if (needed > config.pairs.length) {
    warn('pairs', `has fewer sets than the ${needed} colours of the puzzle, so it is not used`);
    config.pairs = null;
    return;
  }
  if (config.pieces) warn('pieces', 'is not used, since pairs gives the pieces their faces');
  config.pieces = null;
  const wanted = Math.min(fixedColorCount(config) ?? USUAL_IN_PLAY, config.pairs.length);
  config.colors = Math.max(needed, wanted);
}
