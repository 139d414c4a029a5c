export type { DateOrder } from './calendar.ts';
export { describeWhen } from './describe.ts';
export { dayWhen, type Reference, readWhen, timeWhen, tryReadWhen, type When } from './read.ts';
export { addDays, dayIn, instantAt, isoIn, startOfDay } from './zone.ts';
