// What every game has besides the shell. A new feature is a folder, and a line here.
import type { Feature } from '../shell/feature.js';
import { branding } from './branding/index.js';
import { challenge } from './challenge/index.js';
import { expand } from './expand/index.js';
import { levels } from './levels/index.js';
import { progress } from './progress/index.js';
import { replay } from './replay/index.js';
import { share } from './share/index.js';

/** The features that most games never use, and that the loader fetches only for those that do. */
export type Occasional = Record<'daily' | 'pairs' | 'prize' | 'watching', Feature>;

/** Where two have something to offer, the earlier has its way. */
export function featuresWith({ daily, pairs, prize, watching }: Occasional): Feature[] {
  return [
    expand,
    pairs,
    prize,
    progress,
    daily,
    challenge,
    branding,
    levels,
    share,
    replay,
    watching,
  ];
}
