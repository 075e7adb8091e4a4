// Each player's best in each period. Whatever writes here keeps the tallies true, and needs the
// board's lock.
import { sql, type SelectQueryBuilder } from 'kysely';
import type { EntryState } from '../../protocol/owner.js';
import { nextPosition, tally } from './ranks.js';
import type { Database, EntryRow, Member, Table, Tables } from './schema.js';

/** An entry without its recording. */
export type Listed = Omit<EntryRow, 'recording'>;
export type EntryKey = Table & Member;

const keyOf = ({ board, period, player }: EntryKey): EntryKey => ({ board, period, player });

function select(
  db: Database,
  where: Partial<Listed>,
): SelectQueryBuilder<Tables, 'entries', Listed> {
  return db
    .selectFrom('entries')
    .select(['board', 'period', 'player', 'name', 'held', 'state', 'score', 'position', 'date'])
    .where((row) => row.and(where));
}

export function findEntry(db: Database, key: EntryKey): Promise<Listed | undefined> {
  return select(db, key).executeTakeFirst();
}

/** In every period. */
export function entriesOf(db: Database, member: Member): Promise<Listed[]> {
  return select(db, member).execute();
}

/** Best first. A position of -1 is before them all. */
export function entriesAfter(
  db: Database,
  where: Table & { state?: EntryState },
  position: number,
  limit: number,
): Promise<Listed[]> {
  return select(db, where)
    .where('position', '>', position)
    .orderBy('position')
    .limit(limit)
    .execute();
}

export function shownBefore(
  db: Database,
  table: Table,
  position: number,
): Promise<Listed | undefined> {
  return select(db, { ...table, state: 'shown' })
    .where('position', '<', position)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
}

// The 1 is written out, so that the planner knows that the index of held names applies.
const isHeld = sql<boolean>`held = 1`;

/** Those that have waited longest. */
export function heldEntries(db: Database, board: string, limit: number): Promise<Listed[]> {
  return select(db, { board, state: 'shown' }).where(isHeld).orderBy('date').limit(limit).execute();
}

export async function countHeld(db: Database, board: string): Promise<number> {
  const { held } = await select(db, { board, state: 'shown' })
    .where(isHeld)
    .clearSelect()
    .select(({ fn }) => fn.countAll<number>().as('held'))
    .executeTakeFirstOrThrow();
  return held;
}

export async function findRecording(db: Database, key: EntryKey): Promise<string | undefined> {
  return (await select(db, key).clearSelect().select('recording').executeTakeFirst())?.recording;
}

export async function addEntry(db: Database, entry: Omit<EntryRow, 'position'>): Promise<void> {
  const { board, period, score, state } = entry;
  const position = await nextPosition(db, { board, period }, score);
  await db
    .insertInto('entries')
    .values({ ...entry, position })
    .execute();
  if (state === 'shown') await tally(db, entry, position, 1);
}

export async function removeEntry(db: Database, entry: Listed): Promise<void> {
  await db
    .deleteFrom('entries')
    .where((row) => row.and(keyOf(entry)))
    .execute();
  if (entry.state === 'shown') await tally(db, entry, entry.position, -1);
}

export async function changeEntry(
  db: Database,
  entry: Listed,
  changes: Partial<Pick<Listed, 'name' | 'held' | 'state'>>,
): Promise<void> {
  await db
    .updateTable('entries')
    .set(changes)
    .where((row) => row.and(keyOf(entry)))
    .execute();
  const isShown = (changes.state ?? entry.state) === 'shown';
  if (isShown !== (entry.state === 'shown'))
    await tally(db, entry, entry.position, isShown ? 1 : -1);
}
