import { setImmediate as letOthersGo } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Database, Table } from '../store/schema.js';
import { reviewTable } from './review.js';

const PAGE = 500;
const COLUMNS = ['rank', 'name', 'score', 'date', 'status', 'prize', 'player'];
const FORMAT = { record_delimiter: 'windows', escape_formulas: true } as const;

/** A whole table, a page at a time. The byte order mark tells a spreadsheet that it is UTF-8. */
export async function* csvOf(db: Database, table: Table): AsyncGenerator<Buffer> {
  yield Buffer.from(stringify([COLUMNS], { ...FORMAT, bom: true }));
  for (let after: string | null = '-1'; after !== null;) {
    const { entries, next } = await reviewTable(db, table, PAGE, Number(after));
    const rows = entries.map((entry) => ({
      ...entry,
      status: entry.isHeld && entry.state === 'shown' ? 'held' : entry.state,
    }));
    // Where a spreadsheet divides at semicolons, one in a bare name would begin a cell.
    yield Buffer.from(stringify(rows, { ...FORMAT, columns: COLUMNS, quoted_match: /[;\t]/ }));
    after = next;
    await letOthersGo();
  }
}
