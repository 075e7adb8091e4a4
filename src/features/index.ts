import { daily } from './daily/index.js';
import { featuresWith } from './list.js';
import { pairs } from './pairs/index.js';
import { prize } from './prize/index.js';
import { watching } from './replay/watching.js';

export const features = featuresWith({ daily, pairs, prize, watching });
