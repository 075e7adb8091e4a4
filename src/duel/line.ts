import type { Heard, Reason } from '../protocol/duel.js';

/** The server's end of one connection, whatever carries it. */
export interface Line {
  send(message: Heard): void;
  close(): void;
}

const SENTENCES: Record<Reason, string> = {
  unknown: 'There is no duel with this code. It is over, or has expired.',
  used: 'This duel has two players already.',
  rules: 'This duel is played with other settings.',
  release: 'The game and the server are of releases that cannot duel.',
  replaced: 'This seat has been taken up in another window.',
  expired: 'This duel has expired.',
  lost: 'The instance that keeps this duel does not answer.',
  busy: 'The server cannot take another duel just now.',
  closing: 'The server is stopping.',
  rate: 'Too many messages or connections.',
  malformed: 'This is not a message of a duel.',
};

export function turnAway(line: Line, reason: Reason, error = SENTENCES[reason]): void {
  line.send({ type: 'refused', reason, error });
  line.close();
}
