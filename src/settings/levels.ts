import { writeLevels, type Rows } from './board.js';
import { MAX_LENGTH } from './read.js';
import type { Complain } from './setting.js';

/** What is played of a board or a chain. */
export interface Pack {
  levels: Rows[];
  /** The places, from 0, of the typed levels that had no pieces. */
  leftOut: number[];
}

const hasPieces = (rows: Rows): boolean => rows.some((row) => row.some(Boolean));

/** Leaves out the levels with no pieces, and the last ones if there are too many. */
export function packOf(typed: Rows[], most: number, complain: Complain): Pack {
  const pack: Pack = { levels: [], leftOut: [] };
  // Filling out rows lengthens the text, and a recording must be able to give it back.
  let length = -1;
  for (let place = 0; place < typed.length; place++) {
    const rows = typed[place]!;
    if (!hasPieces(rows)) {
      pack.leftOut.push(place);
      if (rows.length && typed.length > 1)
        complain(`has no pieces in level ${place + 1}, so it is left out`);
      continue;
    }
    length += writeLevels([rows]).length + 1;
    if (pack.levels.length === most || length > MAX_LENGTH) {
      complain(`has more levels than can be played, so it is cut to ${pack.levels.length}`);
      break;
    }
    pack.levels.push(rows);
  }
  return pack;
}

/** Writes a list of shots for each level, so that every list stays with the level it was typed for. */
export function writeAmmo(
  typed: Rows[],
  { levels, leftOut }: Pack,
  complain: Complain,
): string | null {
  const isForEachPlayed = typed.length === levels.length && typed.every(hasPieces);
  const keepsAll = typed.length < 2 || !levels.length || isForEachPlayed;
  const gone = new Set(keepsAll ? [] : leftOut);
  const lists = typed.filter((_, place) => !gone.has(place));
  while (levels.length && lists.length > levels.length && !hasPieces(lists.at(-1)!)) lists.pop();
  // A lone list would mean something else: shots that run on from whichever level is first.
  if (gone.size && lists.length === 1 && levels.length > 1) lists.push([]);

  const used = lists.slice(0, levels.length || undefined).filter(hasPieces).length;
  const given = typed.filter(hasPieces).length;
  if (!given) complain('has no colours, so shots are random');
  else if (used < given) complain('has shots for a level that is not played');
  return lists.some(hasPieces) ? writeLevels(lists) : null;
}
