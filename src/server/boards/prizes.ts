import { graphemes } from '../../core/graphemes.js';
import { tidy } from '../../settings/text.js';
import { Refusal } from '../refusal.js';
import { addCodes } from '../store/prizes.js';
import type { Database } from '../store/schema.js';
import { changeBoard } from './boards.js';

const MAX_CODES = 10_000;
const CODE_LENGTH = 200;

/** One a line, or with commas, semicolons or tabs between them. */
function readCodes(text: string): string[] {
  const codes = new Set(
    text
      .split(/[\p{Cc},;]/u)
      .map(tidy)
      .filter(Boolean),
  );
  if (!codes.size) throw new Refusal('malformed', 'There are no codes in that list.');
  if (codes.size > MAX_CODES) throw new Refusal('large', 'Add at most 10,000 codes at a time.');
  if ([...codes].some((code) => graphemes(code).length > CODE_LENGTH)) {
    throw new Refusal(
      'malformed',
      `A code is over ${CODE_LENGTH} characters. Put one on each line.`,
    );
  }
  return [...codes];
}

export function stockPrizes(db: Database, id: string, text: string): Promise<void> {
  const codes = readCodes(text);
  return changeBoard(db, id, (transaction, { goal }) => {
    if (goal !== null) return addCodes(transaction, id, codes);
    throw new Refusal('malformed', 'A code is won by reaching goal, and this game has no goal.');
  });
}
