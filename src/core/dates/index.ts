export { DAY_OR_MONTH_FIRST, type DateOrder } from './calendar.ts';
export { readDuration, readTimeOfDay } from './clock.ts';
export { describeWhen } from './describe.ts';
export { readRangeEnd } from './period.ts';
export { dayWhen, type Reference, readWhen, timeWhen, tryReadWhen, type When } from './read.ts';
export { nextOccurrence, type Occurrence, type Recurrence, startRecurrence } from './recurrence.ts';
export { readRepeatPhrase } from './repeat-phrases.ts';
export { addDays, dayIn, instantAt, isoIn, startOfDay } from './zone.ts';
