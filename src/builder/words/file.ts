// A file as a table. What cannot be one throws an error that completes "The file …".
import { strFromU8 } from 'fflate';
// This entry starts no worker, which the builder on a server may not.
import readWorkbook from 'read-excel-file/web-worker';
import { ENCODINGS, proposeEncoding, SAMPLE_BYTES } from './encoding.js';
import { isPair, tidyCell, type Source } from './grid.js';
import { textSource } from './text.js';

export const MAX_MEGABYTES = 5;

const SAVE_AS = 'Save it as .xlsx or CSV, or copy its table and paste that';
const NO_TABLES: [name: RegExp, problem: string][] = [
  [/\.(apkg|colpkg)$/i, 'is an Anki package. In Anki, export “Notes in Plain Text”'],
  [/\.(xls|ods|numbers)$/i, `is a kind of spreadsheet that cannot be read here. ${SAVE_AS}`],
  [/\.(docx?|odt|rtf|pages|pdf|html?)$/i, 'is a document. Copy its table, and paste that'],
];

function bytesSource(bytes: Uint8Array): Source {
  const proposed = proposeEncoding(bytes, navigator.languages);
  const start = new TextDecoder(proposed).decode(bytes.subarray(0, SAMPLE_BYTES));
  // Text may have a stray control character, and an image has one in ten.
  if (start.replace(/\P{Cc}|\s/gu, '').length > Math.max(2, start.length / 50))
    throw new Error('is neither text nor an Excel workbook, so it has no table in it');
  return (choices) => {
    const chosen = choices.Encoding ?? proposed;
    const { grid, readings } = textSource(new TextDecoder(chosen).decode(bytes))(choices);
    return { grid, readings: [{ name: 'Encoding', options: ENCODINGS, chosen }, ...readings] };
  };
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00.000Z|:00.000Z/, '');
  // As Excel shows a sum such as 0.1 + 0.2.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return tidyCell(String((value as string | null) ?? ''));
}

async function workbookSource(file: File): Promise<Source> {
  const sheets = await readWorkbook(file).catch(() => {
    throw new Error(`is not an Excel workbook that can be read. ${SAVE_AS}`);
  });
  const grids = new Map(
    sheets.map(({ sheet, data }) => [sheet, data.map((row) => row.map(cellText))]),
  );
  const names = [...grids.keys()].filter((name) => grids.get(name)!.some(isPair));
  const options = names.map((name): [string, string] => [name, name]);
  return ({ Sheet: chosen = names[0] ?? '' }) => ({
    grid: { rows: grids.get(chosen) ?? [] },
    readings: [{ name: 'Sheet', options, chosen }],
  });
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1e6)
    throw new Error(`is too large: the limit is ${MAX_MEGABYTES} MB. Copy the rows that you need`);
}

export async function fileSource(file: File): Promise<Source> {
  const [, problem] = NO_TABLES.find(([name]) => name.test(file.name)) ?? [];
  if (problem) throw new Error(problem);
  checkSize(file.size);
  if (!file.size) throw new Error('is empty');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = strFromU8(bytes.subarray(0, 4), true) === 'PK\x03\x04';
  return isZip ? workbookSource(file) : bytesSource(bytes);
}
