import type { RecordedSettings } from '../recording/format.js';

/** The names of the settings in which two games differ. A goal has no say in how a score is made. */
export function differingRules(one: RecordedSettings, other: RecordedSettings): string[] {
  return Object.keys({ ...one, ...other }).filter(
    (name) => name !== 'goal' && one[name] !== other[name],
  );
}
