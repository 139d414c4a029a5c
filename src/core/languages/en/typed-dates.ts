import { type Respelling, wholePhrase } from '../../dates/rules.ts';
import { WEEKDAY } from './date-words.ts';

const END_OF_DAY = '(?:eod|end of (?:the )?day)';

/** Short forms and other wordings of a typed date, spelled out as the rules know them. */
export const TYPED_DATES: Respelling[] = [
  [/^(?:due )?(?:by |on |until |till |before )?/, ''],
  [/^(?:at )?midnight tonight$|^tonight (?:at )?midnight$/, 'today midnight'],
  [/^last night/, 'yesterday night'],
  [/\b(?:cob|close of business)\b/, 'eod'],
  [/^(.+ )?tonight/, 'today $1night'],
  [/^(.+ )?this (morning|afternoon|evening)/, 'today $1$2'],
  [wholePhrase(`${END_OF_DAY} (?:on )?(.+)|(.+?) (?:by )?${END_OF_DAY}`), '$1$2'],
  [/^(\d{4}\. ?\d+\. ?\d+)\./, '$1'],
  [/a fortnight/, '2 weeks'],
  [/^(\d{4}-\d\d-\d\d)t/, '$1 '],
  // With no time after it, the 10 of "Monday 10" may be an hour, so it must be the coming 10th.
  [wholePhrase(`${WEEKDAY} (\\d{1,2})`), '$1 $2th'],
];

/** Other ways to say "N days before", for a reminder. */
export const TYPED_LEADS: Respelling[] = [
  [/^(?:(?:on )?the )?night before$/, '1 day before 20:00'],
  [/^(?:(?:on )?the )?(morning|afternoon|evening) before$/, '1 day before $1'],
  [/^(?:on )?(?:the )?day before\b(?! yesterday)/, '1 day before'],
  [/^(?:the )?week before\b/, '7 days before'],
  [/^(?:on )?the (?:same |due )?day\b(?! after| before)/, '0 days before'],
  [/^(.+) (?:on )?the day before$/, '1 day before $1'],
  [/^(.+) on the (?:same |due )?day$/, '0 days before $1'],
  [/^(?:(?:at |when |on )?(?:the )?due(?: time| date)?|on time)$/, '0 minutes before'],
  [/ ?(?:before due|earlier|early|ahead|in advance)\b/, ' before'],
];
