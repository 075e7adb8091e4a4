// Ranks without counting a whole table.
//
// Each entry has a position: one whole number that sorts higher scores first, and of equal scores
// the earlier. `tallies` holds how many shown entries there are in each bucket of positions, at
// five widths. A rank is then a sum over a few short ranges, however many entries there are.
import { sql } from 'kysely';
import { pick, prepared, type Given } from './prepared.js';
import type { Database, Table } from './schema.js';

export const MAX_SCORE = 2 ** 31 - 1;
/** The positions that each score has, for the players who share it. */
export const TIES = 2 ** 22;
/** How many positions a bucket spans, at each level. */
export const WIDTHS = [2 ** 10, TIES, 2 ** 30, 2 ** 38, 2 ** 46];

const startOf = (position: number, width: number): number => position - (position % width);

export type Place = Table & { position: number };

const selectLastTie = prepared((db, given: Given<Place>) =>
  db
    .selectFrom('entries')
    .select('position')
    .where((row) => row.and(pick(given, 'board', 'period')))
    .where('position', '>=', given('position'))
    .where(
      'position',
      '<',
      given(({ position }) => position + TIES),
    )
    .orderBy('position', 'desc')
    .limit(sql.lit(1)),
);

/** The position behind everyone who has this score already. */
export async function nextPosition(db: Database, table: Table, score: number): Promise<number> {
  const first = (MAX_SCORE - score) * TIES;
  const [last] = await selectLastTie(db, { ...table, position: first });
  return last ? last.position + 1 : first;
}

const addToTallies = prepared((db, given: Given<Place & { total: number }>) =>
  db
    .insertInto('tallies')
    .values(
      WIDTHS.map((width, level) => ({
        ...pick(given, 'board', 'period', 'total'),
        level,
        bucket: given(({ position }) => startOf(position, width)),
      })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'period', 'level', 'bucket'])
        .doUpdateSet((row) => ({ total: row('tallies.total', '+', given('total')) })),
    ),
);

/** Notes that a position is now shown, or is no longer. */
export async function tally(
  db: Database,
  { board, period }: Table,
  position: number,
  change: 1 | -1,
): Promise<void> {
  await addToTallies(db, { board, period, position, total: change });
}

const sumAhead = prepared((db, given: Given<Place>) => {
  const bucket = (width = Infinity): number => given(({ position }) => startOf(position, width));
  const inTable = sql`board = ${given('board')} and period = ${given('period')}`;
  const inOwnBucket = sql`(select count(*) from entries where ${inTable} and state = 'shown'
    and position >= ${bucket(WIDTHS[0])} and position < ${given('position')})`;
  // At each level, the buckets before the position's own, within the next wider one.
  const inEarlierBuckets = WIDTHS.map(
    (width, level) => sql`(select coalesce(sum(total), 0) from tallies where ${inTable}
      and level = ${sql.lit(level)} and bucket >= ${bucket(WIDTHS[level + 1])} and bucket < ${bucket(width)})`,
  );
  const sum = sql.join([inOwnBucket, ...inEarlierBuckets], sql` + `);
  return db.selectNoFrom(sql<number>`${sum}`.as('ahead'));
});

/** How many shown entries come before a position. */
export async function countAhead(db: Database, table: Table, position: number): Promise<number> {
  return (await sumAhead(db, { ...table, position }))[0]!.ahead;
}

const sumShown = prepared((db, given: Given<Table>) =>
  db
    .selectFrom('tallies')
    .select(({ fn }) => fn.sum<number | null>('total').as('players'))
    .where((row) => row.and({ ...pick(given, 'board', 'period'), level: WIDTHS.length - 1 })),
);

export async function countShown(db: Database, table: Table): Promise<number> {
  return (await sumShown(db, table))[0]!.players ?? 0;
}
