// Ranks without counting a whole table.
//
// Each entry has a position: one whole number that sorts higher scores first, and of equal scores
// the earlier. `tallies` holds how many shown entries there are in each bucket of positions, at
// five widths. A rank is then a sum over a few short ranges, however many entries there are.
import { sql } from 'kysely';
import type { Database, Table } from './schema.js';

export const MAX_SCORE = 2 ** 31 - 1;
/** The positions that each score has, for the players who share it. */
export const TIES = 2 ** 22;
/** How many positions a bucket spans, at each level. */
export const WIDTHS = [2 ** 10, TIES, 2 ** 30, 2 ** 38, 2 ** 46];

const startOf = (position: number, width: number): number => position - (position % width);

/** The position behind everyone who has this score already. */
export async function nextPosition(db: Database, table: Table, score: number): Promise<number> {
  const first = (MAX_SCORE - score) * TIES;
  const last = await db
    .selectFrom('entries')
    .select('position')
    .where((row) => row.and(table))
    .where((row) => row.between('position', first, first + TIES - 1))
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last ? last.position + 1 : first;
}

/** Notes that a position is now shown, or is no longer. */
export async function tally(
  db: Database,
  { board, period }: Table,
  position: number,
  change: 1 | -1,
): Promise<void> {
  const buckets = WIDTHS.map((width, level) => ({ level, bucket: startOf(position, width) }));
  await db
    .insertInto('tallies')
    .values(buckets.map((bucket) => ({ board, period, ...bucket, total: change })))
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'period', 'level', 'bucket'])
        .doUpdateSet((row) => ({ total: row('tallies.total', '+', change) })),
    )
    .execute();
}

/** How many shown entries come before a position. */
export async function countAhead(db: Database, table: Table, position: number): Promise<number> {
  const inTable = sql`board = ${table.board} and period = ${table.period}`;
  const inOwnBucket = sql`(select count(*) from entries where ${inTable} and state = 'shown'
    and position >= ${startOf(position, WIDTHS[0]!)} and position < ${position})`;
  // At each level, the buckets before the position's own, within the next wider one.
  const inEarlierBuckets = WIDTHS.map(
    (width, level) => sql`(select coalesce(sum(total), 0) from tallies where ${inTable}
      and level = ${level} and bucket >= ${startOf(position, WIDTHS[level + 1] ?? Infinity)}
      and bucket < ${startOf(position, width)})`,
  );
  const sum = sql.join([inOwnBucket, ...inEarlierBuckets], sql` + `);
  const { rows } = await sql<{ ahead: number }>`select ${sum} as ahead`.execute(db);
  return rows[0]!.ahead;
}

export async function countShown(db: Database, table: Table): Promise<number> {
  const { players } = await db
    .selectFrom('tallies')
    .select(({ fn }) => fn.sum<number | null>('total').as('players'))
    .where((row) => row.and({ ...table, level: WIDTHS.length - 1 }))
    .executeTakeFirstOrThrow();
  return players ?? 0;
}
