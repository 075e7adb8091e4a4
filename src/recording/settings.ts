import { fixedColorCount } from '../settings/colors.js';
import type { CommonConfig } from '../settings/common.js';
import { readSettings } from '../settings/read.js';
import type { Setting } from '../settings/setting.js';
import { excerpt } from '../settings/text.js';
import { refuse, type RecordedSettings } from './format.js';
import type { Rulebook } from './rulebook.js';

const isPlayed = ({ cosmetic, isUnrecorded }: Setting<unknown>): boolean =>
  !cosmetic && !isUnrecorded;

/** Every setting that affects play, defaults too, so that a recording depends on no preset. */
export function recordSettings({ settings }: Rulebook, config: CommonConfig): RecordedSettings {
  const playing = Object.entries(config).filter(
    ([name]) => name !== 'seed' && isPlayed(settings.declared[name as 'seed']),
  );
  // Only a browser can read a list of colours, and only their number affects play.
  const entries = [...playing, ['colors', fixedColorCount(config)] as const];
  return Object.fromEntries(
    entries
      .filter(([, value]) => value !== null)
      .map(([name, value]) => [name, value === Infinity ? 'none' : value]),
  ) as RecordedSettings;
}

/** Reads them as an author's are read, and refuses any that would then come out differently. */
export function restoreSettings(rulebook: Rulebook, recorded: RecordedSettings): CommonConfig {
  const { declared } = rulebook.settings;
  const given = Object.entries(recorded).map(([name, value]) => {
    const setting = Object.hasOwn(declared, name) ? declared[name as 'seed'] : undefined;
    if (!setting) refuse(`has a setting that this release does not know, "${excerpt(name)}"`);
    const belongs = name === 'colors' ? typeof value === 'number' : isPlayed(setting);
    if (!belongs || typeof value === 'object') refuse(`has a value for ${name} that is not valid`);
    return [name, { attribute: name, value }] as const;
  });
  // A game that needed a server had one, though which is not recorded.
  const server = ['server', { attribute: 'server', value: 'localhost' }] as const;
  const config = {
    ...readSettings(rulebook.settings, new Map([...given, server]), true).config,
    server: null,
  };
  const understood = recordSettings(rulebook, config);
  for (const [name, value] of Object.entries(recorded)) {
    if (understood[name] !== value) refuse(`has a value for ${name} that is not valid`);
  }
  return config;
}

/** The page's own settings that a recording leaves out, and that its game is shown with. */
export function unrecordedIn({ settings }: Rulebook, config: CommonConfig): Partial<CommonConfig> {
  return Object.fromEntries(
    Object.entries(config).filter(([name]) => settings.declared[name as 'seed'].isUnrecorded),
  );
}
