/**
 * The processor time of reading dates and repeats, for everyday input and for the costliest that we know.
 *
 *   npm run bench -- dates
 */
import { readWhen, startRecurrence } from '../src/core/dates/index.ts';
import { AppError } from '../src/core/errors.ts';
import { median } from './median.ts';

const CALLS = 100;
const ROUNDS = 5;
const present = { now: new Date('2027-01-04T12:00:00Z'), timeZone: 'Europe/Berlin' };
const upTo = (last: number): string => Array.from({ length: last }, (_, index) => index + 1).join();

const DATES = [
  '2027-01-08',
  'next Friday 3pm',
  'nächsten Freitag um 15 Uhr',
  '来週金曜の午後3時',
  'not a date',
  '1日後'.repeat(33),
  '1 dia depois de '.repeat(6),
];
const REPEATS = [
  'every Monday 09:00',
  `FREQ=YEARLY;BYWEEKNO=${upTo(20)};BYDAY=MO,TU,WE,TH,FR,SA,SU;BYMONTH=9`,
  `FREQ=YEARLY;BYWEEKNO=1;BYYEARDAY=200;BYHOUR=${upTo(23)}`,
  'FREQ=HOURLY;INTERVAL=2;BYHOUR=1,3,5,7,9,11,13,15,17,19,21,23',
  'FREQ=DAILY;INTERVAL=31;BYMONTH=2;BYMONTHDAY=30',
  'FREQ=DAILY;BYSETPOS=2',
  `毎週${'月曜日'.repeat(60)}x`,
];

async function millisecondsFor(read: () => unknown): Promise<number> {
  const rounds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage();
    for (let call = 0; call < CALLS; call++) {
      try {
        await read();
      } catch (error) {
        if (!(error instanceof AppError)) throw error;
      }
    }
    const { user, system } = process.cpuUsage(start);
    rounds.push((user + system) / 1000);
  }
  return median(rounds);
}

console.log(`Milliseconds of processor time for ${CALLS} calls`);
for (const [texts, read] of [
  [DATES, (text: string): unknown => readWhen(text, present)],
  [REPEATS, (text: string): unknown => startRecurrence(text, undefined, present)],
] as const) {
  for (const text of texts)
    console.log((await millisecondsFor(() => read(text))).toFixed(1).padStart(8), text.slice(0, 70));
}
