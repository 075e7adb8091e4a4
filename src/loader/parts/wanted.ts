import { hasAttempts, type CommonConfig } from '../../settings/common.js';
import { isDaily } from '../../settings/days.js';
import type { Declarations } from '../../settings/setting.js';
import { addOnsWanted } from '../../shell/element/add-ons.js';
import { attributesOf } from '../../shell/element/element.js';
import { addOns } from '../../shell/page/add-on-list.js';
import { languagesOf } from '../../shell/text/language.js';

/** Those that have a file of their own. */
declare const LANGUAGES: string[];

/** The names of the parts that a game has a use for besides the shell, as it is set just now. */
export interface Wanted {
  /** Without these it would be another game than its author set. */
  features: string[];
  addOns: string[];
  languages: string[];
}

export function partsWanted(
  element: Element,
  declared: Declarations,
  config: CommonConfig,
): Wanted {
  const features = {
    daily: isDaily(config) || hasAttempts(config),
    pairs: !!attributesOf.get(element)!.get('pairs'),
    prize: config.goal !== null,
  };
  return {
    features: Object.entries(features).flatMap(([name, isWanted]) => (isWanted ? name : [])),
    addOns: addOnsWanted(declared, config).flatMap(([, name]) => (addOns().has(name) ? [] : name)),
    languages: languagesOf(element).filter((code) => LANGUAGES.includes(code)),
  };
}
