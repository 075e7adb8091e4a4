// Between a game and a challenge to it, in both directions.
import { lastLevelOf } from '../../core/state.js';
import type { CommonConfig } from '../../settings/common.js';
import { dayIn, isDaily, isDay } from '../../settings/days.js';
import { rulesKey } from '../../settings/rules-key.js';
import { sizeText } from '../../settings/size.js';
import { mayChooseLevel, type LevelConfig } from '../../settings/start-level.js';
import type { Outlets, Told } from '../../shell/feature.js';
import type { Session } from '../../shell/play/session.js';
import type { Terms } from '../../shell/play/terms.js';
import { markOf, type Challenge } from './link.js';

export type TermsNeeds = Pick<Outlets, 'game' | 'options' | 'authorConfig'>;

/** Where a day begins first, and last. */
const [FIRST_ZONE, LAST_ZONE] = ['Etc/GMT-14', 'Etc/GMT+12'];

/** The key of a message. */
export type Problem = 'linkDamaged' | 'linkOutdated' | 'linkOtherDay';

/** The author's rules too, or a choice in an old link would undo what they have set since. */
function rulesMark({ game, authorConfig }: TermsNeeds, config: CommonConfig): string {
  const keys = [authorConfig(), config].map((each) => rulesKey(game.settings.declared, each));
  return markOf(JSON.stringify([game.rules.version, ...keys, sizeText(config)]));
}

export function challengeTo(
  needs: TermsNeeds,
  { run, terms }: Session,
  { seed, score }: Told,
  name: string,
): Challenge {
  const { config } = run;
  const rules = rulesMark(needs, config);
  const isAuthors = rules === rulesMark(needs, needs.authorConfig());
  return {
    ...{ score, name, rules, level: terms.level ?? 0 },
    seed: config.seed === null || isDaily(config) ? seed : '',
    choices: isAuthors ? {} : needs.options.choicesBehind(config),
  };
}

function mayBeginAt({ game }: TermsNeeds, config: LevelConfig, level: number): boolean {
  const levels = mayChooseLevel(config) ? game.levels?.(config) : undefined;
  const last = lastLevelOf(config, levels?.designs.length);
  return !!levels && level > config.startLevel && level <= last;
}

/** Takes from a link only what the page's own menus would allow. */
export function termsOf(
  needs: TermsNeeds,
  { seed, level, choices, name, score, rules }: Challenge,
): Terms | Problem {
  const author = needs.authorConfig();
  const whole = needs.options.configOn({ choices });
  if (level && !mayBeginAt(needs, whole as LevelConfig, level)) return 'linkOutdated';
  const terms: Terms = {
    seed: author.seed === null || isDaily(author) ? seed : author.seed,
    ...(level && { level }),
    ...{ choices, rival: { name, score } },
  };
  if (rules !== rulesMark(needs, needs.options.configOn(terms))) return 'linkOutdated';
  if (!isDaily(author)) return terms;
  // Where each player has their own midnight, the sender's today may be any that it is on Earth.
  const zones =
    author.timeZone === 'local' ? [LAST_ZONE, FIRST_ZONE] : [author.timeZone, author.timeZone];
  const [earliest, latest] = zones.map((zone) => dayIn(zone)) as [string, string];
  const isOpen = seed <= latest && (seed >= earliest || seed >= (author.since ?? earliest));
  return isDay(seed) && isOpen ? terms : 'linkOtherDay';
}
