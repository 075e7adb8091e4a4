import { executeServerCommand } from '@web/test-runner-commands';
import { between, chance, pick } from '../../src/core/random.ts';

/** 1 unless the environment's FUZZ_ROUNDS asks for a longer run. */
export const { rounds } = await executeServerCommand('fuzz-rounds');

// prettier-ignore
const SCRAPS = [
  ...'0123456789', ...'RBYGPOCKWVrbx.-/|,;: \n\t#%()[]{}"\'<>&\\*+e', '\n\n', '00', '99', '1e9', '-1', '0.5', '100',
  'NaN', 'Infinity', 'red', 'light blue', 'var(--x)', 'rgb(', 'calc(', 'px', 'min', 'off', 'never', 'daily', '__proto__',
  'constructor', '“', '×', '🍎', '🇩🇪', '👩‍🚀', '\ud83d', '\0', '‮', '٣', 'RRB/GGB', '10,10 ', '90,20 ', '50,90 ',
];

/** Text made of what the readers look for, in no sensible order. */
export function anyText(random) {
  const length = between(random, 0, chance(random, 0.2) ? 120 : 5);
  return Array.from({ length }, () => pick(random, SCRAPS)).join('');
}

/** Mostly a value that a setting accepts. */
export function anyValue(random, { form }) {
  if (chance(random, 0.7)) {
    if (form.control === 'choice') return pick(random, form.options);
    if (form.control === 'switch') return pick(random, ['on', 'off']);
    if (form.control === 'number')
      return String(between(random, form.min, Math.min(form.max, form.min + 20)));
  }
  return anyText(random);
}

/** The path to the first number in some data that is `NaN`. */
export function findNaN(data, path = '') {
  if (typeof data !== 'object' || !data) return Number.isNaN(data) ? path : undefined;
  for (const [key, value] of Object.entries(data)) {
    const found = findNaN(value, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}
