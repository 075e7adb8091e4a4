// ESLint rules that keep the games working in the promised browsers, and in other people's pages.
import { noReplacedBuiltIns } from './no-replaced-built-ins.js';
import { supportedScripts } from './supported-scripts.js';
import { supportedStyles } from './supported-styles.js';

export const compat = {
  rules: {
    'no-replaced-built-ins': noReplacedBuiltIns,
    'supported-scripts': supportedScripts,
    'supported-styles': supportedStyles,
  },
};
