import { readDate, readZone } from './calendar-text.js';
import { freeText } from './kinds.js';
import type { Setting } from './setting.js';

export function date(): Setting<string | null> {
  return {
    ...freeText(),
    accepts: 'a date, such as 2027-01-05 or 5 January 2027',
    read: (text, complain) => readDate(text, complain),
  };
}

export function timeZone(): Setting<string> {
  return {
    fallback: 'UTC',
    accepts: 'a time zone or its city, such as Europe/Berlin or New York, or local',
    form: { control: 'text' },
    read: (text, complain) => readZone(text, complain),
  };
}
