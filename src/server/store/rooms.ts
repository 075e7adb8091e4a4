import type { Database, RoomRow } from './schema.js';

export type Whereabouts = Pick<RoomRow, 'code' | 'instance'>;

/** Fails if the code is taken, or someone waits in the pool already. */
export async function addRoom(db: Database, room: RoomRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('rooms')
    .values(room)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return !!numInsertedOrUpdatedRows;
}

export function findRoom(db: Database, code: string): Promise<Whereabouts | undefined> {
  return db
    .selectFrom('rooms')
    .select(['code', 'instance'])
    .where('code', '=', code)
    .executeTakeFirst();
}

/** Takes the room that waits in a pool. Of two who ask at once, one gets it. */
export function claimRoom(db: Database, pool: string): Promise<Whereabouts | undefined> {
  return db
    .updateTable('rooms')
    .set({ pool: null })
    .where('pool', '=', pool)
    .returning(['code', 'instance'])
    .executeTakeFirst();
}

export async function deleteRooms(db: Database, codes: string[]): Promise<void> {
  if (codes.length) await db.deleteFrom('rooms').where('code', 'in', codes).execute();
}

/** For those of an instance that crashed. */
export async function deleteRoomsBefore(db: Database, time: number): Promise<void> {
  await db.deleteFrom('rooms').where('opened', '<', time).execute();
}
