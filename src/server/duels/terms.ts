// The game that a page asks for, read as a recording's settings are.
import type { DuelRules, Match } from '../../duel/rules.js';
import { RESIGN } from '../../duel/rules.js';
import { Run } from '../../core/run.js';
import { rulebookOf } from '../../games/rerun.js';
import type { Hello } from '../../protocol/duel.js';
import { refuse } from '../../recording/format.js';
import { recordSettings, restoreSettings } from '../../recording/settings.js';
import { hashOf } from '../hash.js';

export interface Terms {
  match: Match;
  /** The same for any two pages that can duel. */
  mark: string;
}

/** Throws `Unplayable`. */
export function termsOf({ game, rules: version, settings }: Hello): Terms {
  const rulebook = rulebookOf(game);
  const { rules } = rulebook;
  if (version !== rules.version) refuse('is of other rules');
  // A goal is the page's own affair.
  const config = { ...restoreSettings(rulebook, settings), goal: null };
  if (!Object.hasOwn(new Run(rules, config, '').forms, RESIGN)) refuse('is not of an online duel');
  const mark = hashOf(JSON.stringify([game, recordSettings(rulebook, config)]));
  return { match: { rules: rules as DuelRules, config }, mark };
}
