// The entry `arcade-elements/verify`. It has no DOM, no Lit and no art.
import type { EndReason } from './core/state.js';
import { rerun } from './games/rerun.js';
import { Unplayable } from './recording/format.js';
import { readRecording } from './recording/read.js';

export type { Recording } from './recording/format.js';

export interface Verified {
  ok: true;
  game: string;
  score: number;
  level: number;
  won: boolean;
  /** `null` for an unfinished game. */
  reason: EndReason | null;
  seconds: number;
  snapshot: object;
}

export type Verdict = Verified | { ok: false; error: string };

function play(input: unknown): Verified {
  const recording = readRecording(input);
  const run = rerun(recording);
  return {
    ok: true,
    game: recording.game,
    score: run.state.score,
    level: run.state.level,
    won: run.result?.won ?? run.hasReachedGoal,
    reason: run.result?.reason ?? null,
    seconds: run.seconds,
    snapshot: run.snapshot(),
  };
}

/** Plays a recording, or its JSON, and says what came of it. It never throws. */
export function verify(recording: unknown): Verdict {
  try {
    return play(recording);
  } catch (error) {
    const isNamed = error instanceof Unplayable;
    return { ok: false, error: isNamed ? error.message : 'The recording could not be read.' };
  }
}
