// What every game has besides the shell. A new feature is a folder, and a line here.
import type { Feature } from '../shell/feature.js';
import { branding } from './branding/index.js';
import { challenge } from './challenge/index.js';
import { daily } from './daily/index.js';
import { expand } from './expand/index.js';
import { levels } from './levels/index.js';
import { pairs } from './pairs/index.js';
import { prize } from './prize/index.js';
import { progress } from './progress/index.js';
import { replay } from './replay/index.js';
import { share } from './share/index.js';

// Where two have something to offer, the earlier has its way.
export const features: Feature[] = [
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
];
