import type { BoardPlan, Period, Tag } from '../../protocol/owner.js';
import type { RecordedSettings } from '../../recording/format.js';
import type { Database, Table, Tables } from './schema.js';

/** What a board's tag came to when it was saved, so that no later default can change it. */
export interface Pinned {
  settings: RecordedSettings;
  seed: string | null;
  timeZone: string;
  attempts: number | null;
  goal: number | null;
}

export type Definition = BoardPlan & Pinned;

export interface Board extends Definition {
  id: string;
  /** Goes up with each change of the rules. */
  edition: number;
  /** Signs its tickets. */
  secret: string;
}

function boardOf({ definition, ...row }: Tables['boards']): Board {
  return { ...(JSON.parse(definition) as Definition), ...row };
}

export async function findBoard(db: Database, id: string): Promise<Board | undefined> {
  const row = await db.selectFrom('boards').selectAll().where('id', '=', id).executeTakeFirst();
  return row && boardOf(row);
}

export async function listBoards(db: Database): Promise<Board[]> {
  return (await db.selectFrom('boards').selectAll().orderBy('id').execute()).map(boardOf);
}

/** Holds a board until the transaction ends. A write that changes nothing locks both databases. */
export async function lockBoard(transaction: Database, id: string): Promise<Board | undefined> {
  const row = await transaction
    .updateTable('boards')
    .set((row) => ({ edition: row.ref('edition') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  return row && boardOf(row);
}

export async function writeBoard(db: Database, board: Board): Promise<void> {
  const { id, edition, secret, ...definition } = board;
  const changing = { edition, definition: JSON.stringify(definition) };
  await db
    .insertInto('boards')
    .values({ id, secret, ...changing })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(changing))
    .execute();
}

export async function deleteBoard(db: Database, id: string): Promise<void> {
  await db.deleteFrom('boards').where('id', '=', id).execute();
}

/** Remembers what a period was played with, at its first score. */
export async function notePeriod(db: Database, table: Table, tag: Tag, now: number): Promise<void> {
  await db
    .insertInto('periods')
    .values({ board: table.board, key: table.period, tag: JSON.stringify(tag), began: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Those that have had a score, latest first. */
export async function listPeriods(db: Database, board: string): Promise<Period[]> {
  const rows = await db
    .selectFrom('periods')
    .select(['key', 'tag'])
    .where('board', '=', board)
    .orderBy('began', 'desc')
    .execute();
  return rows.map(({ key, tag }) => ({ key, ...(JSON.parse(tag) as Tag) }));
}
