import { range } from '../core/math.js';
import type { Shape } from './blanks.js';
import { fixedColorCount, MAX_COLORS, type Coloring } from './colors.js';
import type { Complain, Setting } from './setting.js';
import { EMPTY, meaningsOf, vocabularyOf } from './symbols.js';
import { excerpt } from './text.js';
import { tokenize } from './tokenize.js';

/** Rows from the top. A cell is a palette position from 1, or 0 where it is empty. */
export type Rows = number[][];

/** Punctuation, a word, or the mark of a wrong encoding: seldom meant as "any other symbol". */
const DOUBTFUL = /^([\p{P}$+<=>^~\ufffd]$|\p{L}{2})/u;

/**
 * A setting in board notation. It holds the text as typed; the game's `refine` reads it with
 * `readNotation`, since the letters depend on `colors`, and writes it back in digits.
 */
export function notation(accepts: string, rowEnd = '/'): Setting<string | null> {
  const cell = (item: unknown): string => String((item as string | null) ?? '') || '.';
  const row = (item: unknown): string => (Array.isArray(item) ? item.map(cell).join() : cell(item));
  return {
    fallback: null,
    accepts,
    form: { control: rowEnd ? 'board' : 'text' },
    join: (items) => items.map(row).join(rowEnd || ','),
    // A tab at either end is a spreadsheet's blank cell.
    read: (text, _, typed = text) => (typed.includes('\t') ? typed : text),
  };
}

export interface Source {
  text: string | null;
  shape?: Shape;
  complain: Complain;
}

/**
 * Reads texts that share their symbols, such as a board and its ammunition, into levels.
 * The first text decides whether digits count from 0. A level may have no rows.
 */
export function readNotation(coloring: Coloring, ...sources: Source[]): Rows[][] {
  const vocabulary = vocabularyOf(coloring);
  const tokens = sources.map(({ text, shape = 'grid', complain }) =>
    text ? tokenize(text, shape, vocabulary, complain) : [],
  );
  const typed = tokens.map((levels) => new Set(levels.flat(2)));
  const firstDigit = typed.find(({ size }) => size)?.has('0') ? 0 : 1;
  const isColor = (symbol: string): boolean => !EMPTY.test(symbol);
  const symbols = typed.flatMap((set) => [...set].filter(isColor).map(vocabulary.nameOf));
  const meanings = meaningsOf(new Set(symbols), vocabulary, firstDigit);

  const listed = fixedColorCount(coloring) ?? MAX_COLORS;
  return tokens.map((levels, index) => {
    const { complain } = sources[index]!;
    const colors = new Map<string, number>();
    for (const symbol of [...typed[index]!].filter(isColor)) {
      const name = vocabulary.nameOf(symbol);
      const color = meanings.get(name) ?? 0;
      colors.set(symbol, color);
      if (!color) complain(`has no colour left for "${symbol.slice(0, 9)}"`);
      else if (DOUBTFUL.test(name) && !vocabulary.colorOf(name))
        complain(
          `has "${excerpt(symbol)}", which is none of the colours, so it takes colour ${color}`,
        );
      if (color > listed) complain(`uses more than the ${listed} colours set, so some are added`);
    }
    return levels.map((rows) => rows.map((row) => row.map((symbol) => colors.get(symbol) ?? 0)));
  });
}

/** Names a row for a warning, with its level if there are several. */
export function rowName(levels: readonly Rows[], level: number, row: number): string {
  return `row ${row + 1}${levels.length > 1 ? ` of level ${level + 1}` : ''}`;
}

export function writeRows(rows: readonly (readonly number[])[]): string {
  return rows.map((row) => row.map((color) => color || '.').join('')).join('/');
}

export function writeLevels(levels: readonly Rows[]): string {
  return levels.map(writeRows).join('|');
}

/** Reads back what `writeLevels` wrote. */
export function parseLevels(digits: string): Rows[] {
  return digits
    .split('|')
    .map((level) => level.split('/').map((row) => [...row].map((cell) => Number(cell) || 0)));
}

/** The distinct colours among some cells, in palette order. */
export function colorsAmong(cells: Iterable<number>): number[] {
  const present = new Set(cells);
  return range(1, MAX_COLORS).filter((color) => present.has(color));
}
