// Splits board notation, as people type and paste it, into levels, rows and symbols.
import { graphemes } from '../core/graphemes.js';
import { withoutMargins, type Shape, type Table } from './blanks.js';
import { plainLines, withoutDecimals, withoutList, withoutTable } from './pasted.js';
import type { Complain } from './setting.js';
import { fold, HUE_WORD, type Vocabulary } from './symbols.js';
import { excerpt } from './text.js';

interface Reader {
  shape: Shape;
  vocabulary: Vocabulary;
  complain: Complain;
  /** Whether the text names its cells in words, so that a strange word is one cell too. */
  usesWords: boolean;
}

const tokensOf = (text: string): string[] => text.split(/[\s,;/|]+/).filter(Boolean);

/** The letters of a token that name no colour, if it looks like a word that the game does not know. */
function strangeLetters(token: string, vocabulary: Vocabulary): string[] {
  if (vocabulary.isWord(token)) return [];
  const letters = new Set(token.match(/\p{L}/gu));
  return letters.size < 3 ? [] : [...letters].filter((letter) => !vocabulary.colorOf(letter));
}

function cellsOfToken(token: string, { vocabulary, usesWords }: Reader): string[] {
  if (vocabulary.isWord(token)) return [token];
  // Every second part is the name of a hue, as in `RedRedBlue`.
  const parts = token.split(HUE_WORD);
  if (!parts.some((part, i) => i % 2 === 0 && /\p{L}/u.test(part)))
    return parts.flatMap((part, i) => (i % 2 && vocabulary.isWord(part) ? part : graphemes(part)));
  if (usesWords && token === 'AND') return [];
  return usesWords && strangeLetters(token, vocabulary).length ? [token] : graphemes(token);
}

/** The cells between two separators. */
function cellsOfField(field: string, reader: Reader): string[] {
  const tokens = tokensOf(field);
  const isName = tokens.every(({ length }) => length > 1);
  if (isName && reader.vocabulary.isWord(tokens.join(''))) return [tokens.join('')];
  return tokens.flatMap((token) => cellsOfToken(token, reader));
}

function cellsOfLine(line: string, separator: RegExp, reader: Reader): string[] {
  const fields = line.split(separator).map((field) => cellsOfField(field, reader));
  const long = fields.filter(({ length }) => length > 1);
  if (long.length && fields.filter(({ length }) => length === 1).length > long.length)
    reader.complain(`has "${excerpt(long[0]!.join(''))}" in one cell, which is read as several`);
  return fields.flatMap((cells) => (cells.length ? cells : ''));
}

function fitAsRows(lengths: number[], shape: Shape): boolean {
  const step = Math.abs(lengths[0]! - lengths[1]!);
  return step === (shape === 'grid' ? 0 : 1) && lengths.every((size, y) => size === lengths[y % 2]);
}

/** Finds the rows of a level whose line breaks have become something else, as in `RRB GGB`. */
function rowsInLine(line: string, reader: Reader): string[] {
  const separator = [';', '\t', ',', ' '].find((candidate) => line.trim().includes(candidate));
  const groups = separator ? line.split(separator).filter((group) => group.trim()) : [];
  const cells = groups.map((group) => cellsOfField(group, reader));
  const lengths = cells.map(({ length }) => length);
  if (groups.length < 2 || lengths.filter((length) => length > 1).length * 2 <= groups.length)
    return [line];
  if (separator === ';') return groups;
  // In `RR BB GG` the spaces only set runs apart.
  const areRuns = cells.every((group) => new Set(group).size === 1);
  const areRows = !areRuns && fitAsRows(lengths, reader.shape);
  const reading = areRows ? `${groups.length} rows` : 'one row';
  reader.complain(`has groups of cells with no / between them, which are read as ${reading}`);
  return areRows ? groups : [line];
}

/** Leaves out the lines of prose, whose letters are no part of the board below or above them. */
function withoutTitles(lines: string[], reader: Reader): string[] {
  const { vocabulary, complain } = reader;
  // A board may be all in small letters, and then a lone word is a row like any other.
  const hasCapitals = lines.some((line) => /[\p{Lu}\d]/u.test(line));
  const strangeIn = (line: string): string[] => {
    const tokens = tokensOf(fold(line));
    const isProse = tokens.length > 1 || (hasCapitals && /\p{L}\p{Ll}{3}/u.test(line));
    if (!isProse || /[/|]/.test(line) || tokens.some((token) => vocabulary.isWord(token)))
      return [];
    const letters = tokens.flatMap((token) => strangeLetters(token, vocabulary));
    return letters.length > 1 ? letters : [];
  };
  const strange = lines.map(strangeIn);
  if (!strange.some(({ length }) => length)) return lines;
  const plain = lines.filter((_, index) => !strange[index]!.length);
  const inUse = new Set(plain.flatMap((line) => cellsOfField(fold(line), reader)));
  return lines.filter((line, index) => {
    const letters = strange[index]!;
    const foreign = letters.filter((letter) => !inUse.has(letter));
    if (!inUse.size || foreign.length * 2 <= letters.length) return true;
    complain(`has "${excerpt(line.trim())}", which looks like a title and is left out`);
    return false;
  });
}

/** Says where letters or digits were perhaps meant as words or counts. */
function checkWords(text: string, { shape, vocabulary, usesWords, complain }: Reader): void {
  for (const line of text.split(shape === 'line' ? /\||\n[ \t]*\n/ : /[\n/|]/)) {
    const tokens = tokensOf(line);
    const doubtful = tokens.find((token) =>
      usesWords
        ? /^\d/.test(token) && !vocabulary.isWord(token)
        : tokens.length > 1 && strangeLetters(token, vocabulary).length > 1,
    );
    if (doubtful) complain(`has "${excerpt(doubtful)}", in which each character is read as a cell`);
  }
}

/** Takes off the tabs that indent a whole attribute in the page's source. */
function dedent(text: string): string {
  const indents = /^ ?\n/.test(text) ? text.match(/^\t*(?=[^\t\n])/gm) : null;
  const least = indents?.reduce((a, b) => (b.length < a.length ? b : a));
  return least ? text.replaceAll(`\n${least}`, '\n') : text;
}

/** Empties the lines that only look blank. A row of commas is one too, where nothing can hang below it. */
function withLevelBreaks(text: string, hasTabs: boolean, { shape, complain }: Reader): string {
  const blankLine = shape === 'grid' ? /^[ \t]+$/gm : /^[ \t,;]+$/gm;
  const inner = text.replace(/^[\s,;]+/, '').split('\n');
  const between = inner.slice(
    0,
    inner.findLastIndex((line) => /[^\s,;]/.test(line)),
  );
  const hasCells = (line: string): boolean => (hasTabs ? /[\t,;]/ : /[,;]/).test(line);
  if (between.some((line) => hasCells(line) && !line.replace(blankLine, '')))
    complain('has a row of blank cells, which starts another level; a . in it keeps it as a row');
  return text.replace(blankLine, '');
}

/** A level with nothing in it keeps its place, and a blank cell is `''`. */
export function tokenize(
  typed: string,
  shape: Shape,
  known: Vocabulary,
  complain: Complain,
): Table[] {
  // A piece such as `12` is one cell only among separators, so that digits always read back alike.
  const vocabulary = /^[\d./|]*$/.test(typed) ? { ...known, isWord: () => false } : known;
  const reader = { shape, vocabulary, complain, usesWords: false };
  const isCell = (field: string): boolean => cellsOfField(fold(field), reader).length < 2;

  let text = dedent(withoutDecimals(plainLines(typed)));
  if (shape !== 'line') text = withoutTable(text, isCell);
  text = fold(withoutTitles(withoutList(text, isCell).split('\n'), reader).join('\n'));
  reader.usesWords = tokensOf(text).some((token) => HUE_WORD.test(token) && isCell(token));
  checkWords(text, reader);

  const hasTabs = text.split('\n').some((line) => line.trim().includes('\t'));
  if (text.includes(',')) text = text.replaceAll(';', '/');
  const separator = /[,;]/.test(text) || !hasTabs ? /[,;]/ : /\t/;

  return withLevelBreaks(text, hasTabs, reader)
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n+$/g, '')
    .split(/\n* ?\| ?\n*|\n\n/)
    .map((level) => {
      const lines = level.split(/[/\n]/).filter((line) => line.trim());
      const rows = lines.length === 1 && shape !== 'line' ? rowsInLine(lines[0]!, reader) : lines;
      const table = rows.map((row) => cellsOfLine(row, separator, reader));
      return withoutMargins(table, shape, complain);
    });
}
