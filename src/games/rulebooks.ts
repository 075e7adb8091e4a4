// Written by `npm run generate`, from the list in src/index.ts.
import type { Rulebook } from '../recording/rulebook.js';
import { rules as colorBlocksRules } from './color-blocks/rules.js';
import { settings as colorBlocksSettings } from './color-blocks/settings.js';
import { rules as smootShooterRules } from './smoot-shooter/rules.js';
import { settings as smootShooterSettings } from './smoot-shooter/settings.js';
import { rules as bubbleStackRules } from './bubble-stack/rules.js';
import { settings as bubbleStackSettings } from './bubble-stack/settings.js';
import { rules as zumaSpiralRules } from './zuma-spiral/rules.js';
import { settings as zumaSpiralSettings } from './zuma-spiral/settings.js';
import { rules as fuzzBallRules } from './fuzz-ball/rules.js';
import { settings as fuzzBallSettings } from './fuzz-ball/settings.js';

export const rulebooks: Rulebook[] = [
  { tag: 'color-blocks', settings: colorBlocksSettings, rules: colorBlocksRules },
  { tag: 'smoot-shooter', settings: smootShooterSettings, rules: smootShooterRules },
  { tag: 'bubble-stack', settings: bubbleStackSettings, rules: bubbleStackRules },
  { tag: 'zuma-spiral', settings: zumaSpiralSettings, rules: zumaSpiralRules },
  { tag: 'fuzz-ball', settings: fuzzBallSettings, rules: fuzzBallRules },
];
