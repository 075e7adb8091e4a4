// A streak is worked out from the days played, and never counted up, so no clock can spoil it.
import { addDays } from '../../settings/days.js';

type Days = Record<string, { finished: number; after?: string } | undefined>;

export interface Streak {
  current: number;
  longest: number;
  /** Days with a finished game, from the archive too. */
  played: number;
}

const counts = (days: Days, day: string): boolean => !!(days[day]?.finished && days[day].after);

/**
 * The day that a game of today carries on from: yesterday, or the day before for a traveller who
 * has lost a day, and is still in time by the calendar that they left.
 */
export function lastDayWithin(days: Days, today: string, todayAtHome: string): string {
  const yesterday = addDays(today, -1);
  const hasLostDay = todayAtHome < today && !counts(days, yesterday);
  return hasLostDay ? addDays(today, -2) : yesterday;
}

export function streakOn(days: Days, today: string, todayAtHome: string): Streak {
  const played = Object.keys(days)
    .filter((day) => days[day]!.finished)
    .sort();
  const lengths = new Map<string, number>();
  for (const day of played.filter((each) => counts(days, each))) {
    const before = lengths.get(addDays(day, -1)) ?? lengths.get(days[day]!.after!) ?? 0;
    lengths.set(day, before + 1);
  }
  let last = lengths.has(today) ? today : lastDayWithin(days, today, todayAtHome);
  // The clock may have gone back since later days were played.
  while (lengths.has(addDays(last, 1))) last = addDays(last, 1);
  return {
    current: lengths.get(last) ?? 0,
    longest: Math.max(0, ...lengths.values()),
    played: played.length,
  };
}
