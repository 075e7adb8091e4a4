// Dates and time zones, as people type them.
import { range } from '../core/math.js';
import { isDay } from './days.js';
import type { Complain } from './setting.js';
import { plain, squash } from './text.js';

const LONGEST = 80;
const MONTH_LANGUAGES = ['en', 'de', 'es', 'fr', 'pt', 'ar'];
const REGIONS = 'Europe America Asia Africa Australia Pacific Atlantic Indian'.split(' ');
const OWN_ZONE = /^(local(time)?|auto|visitor|device|browser)$/;

const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

function dayOf(year: string, month: string | number, day: string): string | undefined {
  const written = `${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDay(written) ? written : undefined;
}

/** The month, from 1, whose name begins with one of the words. A weekday comes first, so the last counts. */
function monthAmong(words: string[]): number | undefined {
  const names = MONTH_LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return range(0, 11).map((month) =>
      withoutAccents(format.format(Date.UTC(2000, month)).toLowerCase()),
    );
  });
  const places = words.map((word) => names.findIndex((name) => name.startsWith(word)));
  return places.map((place) => (place % 12) + 1).findLast(Boolean);
}

export function readDate(typed: string, complain: Complain): string | null | undefined {
  if (typed.length > LONGEST) return undefined;
  const text = withoutAccents(plain(typed))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[t\s]\d\d?(:\d\d| ?[ap]\.?m\b).*/, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const numbers = text.match(/\d+/g) ?? [];
  const [year] = numbers.filter(({ length }) => length === 4);
  const [first, second, ...more] = numbers.filter(({ length }) => length <= 2);
  if (!year || !first || more.length) return undefined;
  if (!second) return dayOf(year, monthAmong(text.match(/\p{L}{3,}/gu) ?? []) ?? 0, first);
  const [monthFirst, dayFirst] = [dayOf(year, first, second), dayOf(year, second, first)];
  if (numbers[0] === year) return monthFirst;
  // Nobody who writes dots puts the month first.
  if (!monthFirst || !dayFirst || monthFirst === dayFirst || /\d\. ?\d/.test(text))
    return dayFirst ?? monthFirst;
  complain(`could mean ${monthFirst} or ${dayFirst}, so it is not used; write one of those`);
  return null;
}

function zoneNamed(name: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export function readZone(typed: string, complain: Complain): string | undefined {
  if (typed.length > LONGEST) return undefined;
  if (OWN_ZONE.test(squash(typed))) return 'local';
  const text = withoutAccents(plain(typed));
  const offset = /^(?:utc|gmt|z)? ?(?:([+-]) ?0?(\d\d?)(?::?00)?)?$/.exec(text);
  // The names of fixed offsets have their signs the other way round.
  if (offset && !Number(offset[2])) return 'UTC';
  if (offset) return zoneNamed(`Etc/GMT${offset[1] === '+' ? '-' : '+'}${offset[2]}`);
  const name = text.replace(/\s*[/\\]\s*/g, '/').replace(/\s+/g, '_');
  const isAbbreviation = /^[a-z]{1,3}t$/.test(name);
  const names = [
    ...REGIONS.map((region) => `${region}/${name}`),
    ...(isAbbreviation || /^[+-]/.test(name) ? [] : [name]),
  ];
  const zone = names.map(zoneNamed).find(Boolean);
  if (zone || !isAbbreviation) return zone;
  complain('is an abbreviation, which places with different clocks share, so UTC is used');
  return 'UTC';
}
