import { range } from '../../core/math.js';
import type { Complain } from '../setting.js';
import { excerpt, tidy } from '../text.js';
import { pictureIn } from './faces.js';
import { isHeader } from './header.js';
import { MAX_SETS, type Sets } from './sets.js';
import { rowsOf } from './table.js';

const MAX_FACES = 9;
/** No piece has room for more. */
const LONGEST_FACE = 80;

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

export function readSets(text: string, complain: Complain): Sets | null {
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
