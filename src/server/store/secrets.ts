import type { Database } from './schema.js';

/** Keeps `value` unless there is one already, and returns whichever now stands. */
export async function keepFirst(db: Database, name: string, value: string): Promise<string> {
  const kept = await db
    .insertInto('secrets')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return kept.value;
}

export async function forget(db: Database, name: string): Promise<void> {
  await db.deleteFrom('secrets').where('name', '=', name).execute();
}
