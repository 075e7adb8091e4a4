import { join } from 'node:path';
import { after, before, describe } from 'node:test';
import { temporaryFolder } from '../../support/folders.js';
import { startPostgres } from './postgres.js';

export function useSqlite() {
  const folder = temporaryFolder({ after });
  let count = 0;
  return { create: async () => `file:${join(folder, `${++count}`, 'scores.db')}` };
}

export function usePostgres() {
  const postgres = {};
  before(async () => Object.assign(postgres, await startPostgres()));
  after(() => postgres.remove());
  return postgres;
}

/** Runs the same tests on each. `await database.create()` gives the address of an empty one. */
export function onBothDatabases(title, tests) {
  describe(`${title}, on SQLite`, () => tests(useSqlite()));
  describe(`${title}, on PostgreSQL`, () => tests(usePostgres()));
}
