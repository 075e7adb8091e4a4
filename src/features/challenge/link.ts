// Stored format, version 1. docs/coming-back.md describes it.
import { graphemes } from '../../core/graphemes.js';
import { NAME_LENGTH } from '../../core/player-name.js';
import { fromBase64Url, toBase64Url } from '../../shell/page/base64.js';
import { SEPARATOR } from '../../shell/page/links.js';
import { hash } from '../../shell/storage/keys.js';

const VERSION = '1';
/** With the parameter's name, the longest tag and its place, this makes under 200. */
const MAX_LENGTH = 155;
const MARK_LENGTH = 5;

export interface Challenge {
  /** Empty for the author's own, which may be any text. */
  seed: string;
  score: number;
  /** 0 for a whole game. */
  level: number;
  name: string;
  choices: Record<string, string>;
  /** A mark of all the rules that it was played by. */
  rules: string;
}

export const markOf = (text: string): string => hash(text).slice(-MARK_LENGTH);

/** Controls could turn the sentence around a name back to front. */
const tidyName = (name: string): string =>
  name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '').trim();

/** A name that does not fit is cut short. */
export function writeChallenge(challenge: Challenge): string {
  const { seed, score, level, choices, rules } = challenge;
  const name = tidyName(challenge.name);
  const chosen = Object.entries(choices).map((choice) => choice.join('-'));
  const fields = [
    VERSION,
    seed,
    score,
    level,
    rules,
    toBase64Url(new TextEncoder().encode(name)),
    ...chosen,
  ];
  const content = fields.join(SEPARATOR);
  const text = content + SEPARATOR + markOf(content);
  if (text.length <= MAX_LENGTH || !name) return text;
  return writeChallenge({ ...challenge, name: graphemes(name).slice(0, -1).join('') });
}

/** Returns nothing for a link that is damaged, or of a later version. */
export function readChallenge(pasted: string): Challenge | undefined {
  // A chat may take the end of the sentence for part of the address.
  const fields = pasted
    .slice(0, MAX_LENGTH + 1)
    .replace(/[^a-z\d]+$/, '')
    .split(SEPARATOR);
  if (fields.pop() !== markOf(fields.join(SEPARATOR))) return undefined;
  const [version, seed = '', score = '', level = '', rules = '', name = '', ...chosen] = fields;
  const isSound =
    version === VERSION &&
    /^[\w-]*$/.test(seed) &&
    /^\d{1,15}$/.test(score) &&
    /^\d{1,3}$/.test(level);
  if (!isSound) return undefined;
  try {
    return {
      ...{ seed, rules, score: Number(score), level: Number(level) },
      name: tidyName(new TextDecoder().decode(fromBase64Url(name))).slice(0, NAME_LENGTH),
      choices: Object.fromEntries(chosen.map((choice) => choice.split('-') as [string, string])),
    };
  } catch {
    return undefined;
  }
}
