// A ticket is signed and not stored, so that a visitor who never plays costs the database nothing.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { DAY, seedAt } from '../boards/calendar.js';
import { Refusal } from '../refusal.js';
import type { Board } from '../store/boards.js';

/** Long enough for a saved game, or for a score that waits to be sent. */
export const TICKET_LIFE = 30 * DAY;
export const TICKET = /^[\da-f]{24}\.\d{1,15}\.\d{1,9}\.[\w-]{43}$/;

export interface Ticket {
  /** Of the run that it becomes. */
  id: string;
  issued: number;
  seed: string;
}

function sign({ secret }: Board, content: string): string {
  return createHmac('sha256', secret).update(content).digest('base64url');
}

export function issueTicket(board: Board, now: number): { ticket: string; seed: string } {
  const id = randomBytes(12).toString('hex');
  const content = [id, now, board.edition].join('.');
  return { ticket: `${content}.${sign(board, content)}`, seed: seedAt(board, now) ?? id };
}

/** `text` matches `TICKET`. */
export function readTicket(board: Board, text: string, now: number): Ticket {
  const [id, time, edition, signature] = text.split('.') as [string, string, string, string];
  const expected = sign(board, [id, time, edition].join('.'));
  if (!timingSafeEqual(Buffer.from(signature), Buffer.from(expected))) {
    throw new Refusal('malformed', 'This run was not dealt by this board.');
  }
  if (Number(edition) !== board.edition) {
    throw new Refusal('rules', 'The rules of this board have changed since this run was dealt.');
  }
  const issued = Number(time);
  if (now - issued > TICKET_LIFE) throw new Refusal('expired', 'This run is over 30 days old.');
  return { id, issued, seed: seedAt(board, issued) ?? id };
}
