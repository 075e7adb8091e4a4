// The English that the editor makes of the games' declarations. The build lists it for translators.
import type { GameEntry, SettingEntry } from '../../embed/catalogue.js';

/** Numbers and examples, which stay as they are in every language. */
const LITERAL = /"[^"]*"|\d+(?:[.:x]\d+)*(?:px|%)?|%/g;

export function titleOf(name: string): string {
  return name.replace(/^./, (first) => first.toUpperCase()).replaceAll('-', ' ');
}

export function helpOf({ description }: SettingEntry): string {
  return description.replaceAll('`', '');
}

/** What may be typed, as a format and its values, so that one translation serves every range. */
export function takesOf({ accepts, form }: SettingEntry): [string, ...string[]] | undefined {
  if (accepts === 'any text' || ['switch', 'choice'].includes(form.control)) return undefined;
  const values: string[] = [];
  const format = accepts.replace(LITERAL, (value) => `%${values.push(value)}$s`);
  return [`Takes ${format}.`, ...values];
}

export function textsOf({ name, description, settings }: GameEntry): string[] {
  const textsOfSetting = (setting: SettingEntry): string[] => [
    titleOf(setting.attribute),
    helpOf(setting),
    ...(takesOf(setting)?.slice(0, 1) ?? []),
    ...(setting.form.control === 'choice' ? setting.form.options.map(titleOf) : []),
  ];
  return [name, description, ...settings.flatMap(textsOfSetting)];
}
