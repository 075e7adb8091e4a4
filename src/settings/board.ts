import { range } from '../core/math.js';
import { fixedColorCount, MAX_COLORS, type Coloring } from './colors.js';
import type { Complain, Setting } from './setting.js';
import { graphemes, withoutQuotes } from './text.js';

/** Rows from the top. A cell is a palette position from 1, or 0 where it is empty. */
export type Rows = number[][];

/** The initials of every theme's palette. Pink is K, since P is purple. */
const THEME_LETTERS = 'RBYGPOCKW';
const EMPTY = /^[.\-_·–]$/;

/**
 * A setting in board notation. It holds the text as typed; the game's `refine` reads it with
 * `readNotation`, since the letters depend on `colors`, and writes it back in digits.
 */
export function notation(accepts: string, rowEnd = '/'): Setting<string | null> {
  const row = (item: unknown): string => (Array.isArray(item) ? item.join('') : String(item));
  return {
    fallback: null,
    accepts,
    form: { control: rowEnd ? 'board' : 'text' },
    join: (items) => items.map(row).join(rowEnd),
    read: (text) => text,
  };
}

/** Splits into levels, rows and symbols. A level with nothing in it keeps its place. */
function tokenize(text: string): string[][][] {
  return (
    // In a pasted list of strings, each string is a row.
    withoutQuotes(text.replace(/(?<=[^"'[,]{2})["'],\s?["']/g, '/'))
      // Editors turn runs of dots and hyphens into one character. NFKC undoes the ellipsis.
      .replace(/—/g, '---')
      .normalize('NFKC')
      .toUpperCase()
      .replace(/\r\n?|[\u2028\u2029]/g, '\n')
      .replace(/(?<=\S)–|–(?=\S)/g, '--')
      .replace(/\]/g, '/')
      .replace(/[^\S\n]|[,;[]/g, '')
      .trim()
      .replace(/\n{2,}/g, '\n\n')
      .split(/\n*\|\n*|\n\n/)
      .map((level) => level.split(/[/\n]/).filter(Boolean).map(graphemes))
  );
}

/** The colour that a symbol names outright, or 0. */
function namedColor(symbol: string, { colors, pieces }: Coloring, firstDigit: number): number {
  if (/^\d$/.test(symbol)) return Number(symbol) - firstDigit + 1;
  const piece = pieces?.findIndex((item) => item.toUpperCase() === symbol) ?? -1;
  if (piece >= 0) return piece + 1;
  if (!Array.isArray(colors)) return THEME_LETTERS.indexOf(symbol === 'V' ? 'P' : symbol) + 1;
  const initials = colors.map((color) => (/^[a-z]+$/.test(color) ? color[0]!.toUpperCase() : ''));
  const first = initials.indexOf(symbol);
  return first === initials.lastIndexOf(symbol) ? first + 1 : 0;
}

export interface Source {
  text: string | null;
  complain: Complain;
}

/**
 * Reads texts that share their symbols, such as a board and its ammunition, into levels.
 * The first text decides whether digits count from 0.
 */
export function readNotation(coloring: Coloring, ...sources: Source[]): Rows[][] {
  const tokens = sources.map(({ text }) => (text ? tokenize(text) : []));
  const symbols = new Set(tokens.flat(3).filter((symbol) => !EMPTY.test(symbol)));
  const counting = tokens.find((levels) => levels.flat().length) ?? [];
  const firstDigit = counting.flat(2).includes('0') ? 0 : 1;

  const meanings = new Map<string, number>();
  for (const symbol of symbols) {
    const color = namedColor(symbol, coloring, firstDigit);
    if (color > 0 && color <= MAX_COLORS) meanings.set(symbol, color);
  }
  const used = new Set(meanings.values());
  const unused = range(1, MAX_COLORS).filter((color) => !used.has(color));
  for (const symbol of symbols) {
    if (!meanings.has(symbol) && unused.length) meanings.set(symbol, unused.shift()!);
  }

  const listed = fixedColorCount(coloring) ?? MAX_COLORS;
  return tokens.map((levels, index) => {
    const { complain } = sources[index]!;
    const toColor = (symbol: string): number => {
      const color = meanings.get(symbol) ?? 0;
      if (color > listed) complain(`uses more than the ${listed} colours set, so some are added`);
      if (!color && symbols.has(symbol)) complain(`has no colour left for "${symbol.slice(0, 9)}"`);
      return color;
    };
    return levels.map((rows) => rows.map((row) => row.map(toColor)));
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
    .map((level) => level.split('/').map((row) => Array.from(row, (cell) => Number(cell) || 0)));
}

/** The distinct colours among some cells, in palette order. */
export function colorsAmong(cells: Iterable<number>): number[] {
  const present = new Set(cells);
  return range(1, MAX_COLORS).filter((color) => present.has(color));
}
