// Calendar days, written as 2027-01-05. A zone is an IANA name, or `local` for the device's own.

const DAY_MS = 86_400_000;

// These are slow to make.
const calendars = new Map<string, Intl.DateTimeFormat>();

const dayAt = (utc: number): string => new Date(utc).toISOString().slice(0, 10);

/** The day that it is in a zone at a moment. */
export function dayIn(zone: string, now = Date.now()): string {
  if (zone === 'UTC') return dayAt(now);
  // Asked each time, since a traveller's zone changes under an open page.
  if (zone === 'local') return dayAt(now - new Date(now).getTimezoneOffset() * 60_000);
  if (!calendars.has(zone)) calendars.set(zone, new Intl.DateTimeFormat('en', { timeZone: zone }));
  const parts = calendars.get(zone)!.formatToParts(now);
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)!.value);
  return dayAt(Date.UTC(part('year'), part('month') - 1, part('day')));
}

/** A countdown asks every second, and the search formats some thirty dates. */
let lastMidnight = { after: '', at: 0 };

/** The moment at which the next day begins. It is searched for, since days differ in length. */
export function nextDayAt(zone: string, now = Date.now()): number {
  const today = dayIn(zone, now);
  const key = `${today} ${zone}`;
  if (key === lastMidnight.after) return lastMidnight.at;
  let [before, after] = [now, now + 2 * DAY_MS];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayIn(zone, middle) > today) after = middle;
    else before = middle;
  }
  lastMidnight = { after: key, at: after };
  return after;
}

export function addDays(day: string, count: number): string {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Whether text is a day that the calendar has. */
export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

export function isDaily({ seed }: { seed?: unknown }): boolean {
  return typeof seed === 'string' && seed.toLowerCase() === 'daily';
}
