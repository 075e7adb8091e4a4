// Undoes what editors, chat apps and programs put around board notation.
import { HUE_WORD } from './symbols.js';
import { withoutQuotes } from './text.js';

/** Control and format characters, but for tabs, line breaks and what holds an emoji together. */
const UNSEEN = /(?![\t\n\u{e0020}-\u{e007f}]|\u200d)[\p{Cc}\p{Cf}]/gu;
const SHORTCODE = /:([a-z_]{3,30}):/g;
const TABLE_RULE = /^[ :|-]*$/;

/** Gives every line break, space and separator its plain form. */
export function plainLines(text: string): string {
  return (
    text
      // Editors turn runs of dots and hyphens into one character. NFKC undoes the ellipsis.
      .replace(/—/g, '---')
      .replace(/″/g, '"')
      .normalize('NFKC')
      .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
      .replace(/(<br ?\/?>|(\\r)?\\n)\n?/g, '\n')
      .replace(UNSEEN, '')
      .replace(/(?<=[^\s,;])–|–(?=[^\s,;])/g, '--')
      .replace(/[^\S\t\n]+/g, ' ')
      .replace(/[、،]/g, ',')
      .replace(/\\+/g, '/')
      .replace(/^ ?(sep=.|```[a-z]*) ?$/gim, '')
      .replace(/[“”„«»‘’‚′'`]/g, '"')
      .replace(SHORTCODE, (code, name: string) => {
        const hue = HUE_WORD.exec(name.toUpperCase());
        return hue ? ` ${hue[0]} ` : code;
      })
  );
}

/** A spreadsheet may write the number 1 as `1.0`. */
export function withoutDecimals(text: string): string {
  const fields = text.split(/[\s,;"[\]]+/).filter(Boolean);
  const areNumbers = /[,;\t]/.test(text) && fields.every((field) => /^\d\.0+$/.test(field));
  return areNumbers ? text.replace(/\.0+/g, '') : text;
}

/** In a table, as Markdown has them, a bar ends a cell and not a level. */
export function withoutTable(text: string, isCell: (field: string) => boolean): string {
  const lines = text.split('\n').map((line) => line.trim());
  const drawn = lines.filter(Boolean);
  const isBoxed = drawn.every((line) => /^\|.+\|$/.test(line));
  const isRule = (line: string): boolean => TABLE_RULE.test(line) && line.includes('---');
  const isRow = (line: string): boolean => line.includes('|') && line.split('|').every(isCell);
  if (drawn.length < 2 || !(isBoxed || drawn.every((line) => isRow(line) || isRule(line))))
    return text;
  return lines
    .filter((line, index) => !isRule(line) || lines[index - 2] || !lines[index - 1])
    .map((line) => (isBoxed ? line.slice(1, -1) : line).replaceAll('|', ','))
    .join('\n');
}

/** In a list, as a program writes one, each inner list and each string of several cells is a row. */
export function withoutList(text: string, isCell: (field: string) => boolean): string {
  const flat = /^\s*[[({]/.test(text)
    ? text
        .replace(/[({]/g, '[')
        .replace(/[)}]/g, ']')
        .replace(/\s+/g, (space: string, at: number) =>
          /[[(,{]/.test(text.charAt(at - 1)) || /[\])}]/.test(text.charAt(at + space.length))
            ? ''
            : space,
        )
        .replaceAll(']],[[', '|')
    : text;
  const rows = flat.replace(/"([^"\n]*)" ?([,;]?)/g, (_, item: string, separator: string) =>
    isCell(item) ? item + (separator || ' ') : `${item}/`,
  );
  return withoutQuotes(rows).replace(/\],?/g, '/').replaceAll('[', '');
}
