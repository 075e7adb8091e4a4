// The points of an author's track, as typed or as pasted from a spreadsheet.
import type { Complain } from '../../settings/setting.js';

/** Where tabs or semicolons part the numbers, as in a spreadsheet, a comma may be a decimal point. */
function withDecimalPoints(text: string, complain: Complain): string {
  const fields = text.split(/[\s;%xy]+/).filter(Boolean);
  const areNumbers = fields.every((field) => /^\d+(,\d+)?$/.test(field));
  if (!areNumbers || !/[\d%] ?[\t;] ?\d/.test(text) || fields.length % 2) return text;
  if (fields.some((field) => !field.includes(','))) return text.replaceAll(',', '.');
  if (text.includes('\n')) complain('is read with x,y at each comma; write decimals with a point');
  return text;
}

/** Gives x and y in turn, or what is wrong with the text. */
export function readCoordinates(text: string, complain: Complain): number[] | string {
  const table = withDecimalPoints(text.replace(/^sep=.|```[a-z]*/g, ''), complain);
  const lines = table
    .split(/[\r\n]/)
    .map((line) => (line.match(/[^\s,;%()[\]{}|/:xy=、]+/g) ?? []).map(Number))
    .filter(({ length }) => length);
  const numbers = lines.flat();
  if (numbers.some(Number.isNaN))
    return lines.length > 1 ? 'has text among its points' : 'is not the name of a track';
  if (lines.length > 1 && !/[[{]/.test(table)) {
    if (lines.every(({ length }) => length === 3))
      return 'has three numbers on each line, and not x and y';
    if (lines.some(({ length }) => length % 2)) complain('has a line with an x and no y');
  }
  const isYFirst = /^\W*y\W/.test(table);
  return isYFirst ? numbers.map((own, i) => numbers[i % 2 ? i - 1 : i + 1] ?? own) : numbers;
}
