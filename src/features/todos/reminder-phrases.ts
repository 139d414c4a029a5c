import { readDuration, readTimeOfDay } from '../../core/dates/index.ts';

/** A reminder that counts from the due date: so many minutes before it, or a time of day so many days before. */
export type Lead = { minutes: number } | { days: number; time: string };

const MINUTE_MS = 60_000;
const DAY_MINUTES = 1440;
/** Other ways to say "N days before". */
const SYNONYMS: [RegExp, string][] = [
  [/^(?:(?:on )?the )?(?:night|evening) before$/i, '1 day before 20:00'],
  [/^(?:on )?(?:the )?day before\b(?! yesterday)|^前日|^前一天|^전날|^하루 ?전/i, '1 day before '],
  [/^이틀 ?전/, '2 days before '],
  [/^(?:the )?week before\b|^일주일 ?전/i, '7 days before '],
  [/^(?:on )?the (?:same |due )?day\b(?! after| before)|^当日|^[当當]天|^당일/i, '0 days before '],
  [/^(.+) (?:on )?the day before$/i, '1 day before $1'],
  [/^(.+) on the (?:same |due )?day$/i, '0 days before $1'],
];
const BEFORE = /^(?:提前(.+)|(.+?) ?(?:before(?: due)?|earlier|early|ahead|in advance|前に?|전에?)(.*))$/i;

const minutesOf = (phrase = ''): number | undefined => {
  const milliseconds = readDuration(phrase);
  return milliseconds === undefined ? undefined : Math.ceil(milliseconds / MINUTE_MS);
};

export function readLead(phrase: string): Lead | undefined {
  if (/^((at |when |on )?(the )?due( time| date)?|on time)$/i.test(phrase)) return { minutes: 0 };
  const after = minutesOf(/^(.+) after due$/i.exec(phrase)?.[1]);
  if (after) return { minutes: -after };
  const [, chinese, span, clock = ''] =
    BEFORE.exec(SYNONYMS.reduce((text, [from, to]) => text.replace(from, to), phrase)) ?? [];
  const minutes = minutesOf(chinese ?? span);
  if (minutes === undefined) return undefined;
  if (!clock.trim()) return { minutes };
  const time = minutes % DAY_MINUTES === 0 ? readTimeOfDay(clock) : undefined;
  return time ? { days: minutes / DAY_MINUTES, time } : undefined;
}
