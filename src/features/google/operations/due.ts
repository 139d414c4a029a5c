import type { Context } from '../../../core/context.ts';
import { dayWhen, describeWhen, readRepeatPhrase, readWhen, tryReadWhen } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';

/** Google's own spelling of a day, which would be the day before anywhere west of Greenwich. */
const UTC_MIDNIGHT = /^(\d{4}-\d\d-\d\d)T00:00(?::00(?:\.0+)?)?(?:Z|\+00:00)$/i;
/** Whoever writes a local offset means the day that they wrote. */
const LOCAL_TIME = /^(\d{4}-\d\d-\d\dT[\d:.]+)(?!\+00:00)[+-]\d\d:\d\d$/i;

/** The day that a phrase means, and a note that says so and names any time that Google cannot keep. */
export function readDay(given: string, ctx: Context): { day: string; note: string } {
  const phrase = given.trim().replace(UTC_MIDNIGHT, '$1').replace(LOCAL_TIME, '$1');
  const reference = { now: ctx.clock.now(), timeZone: ctx.user.timeZone, language: ctx.user.language };
  const understood = tryReadWhen(phrase, reference);
  if (!understood && (readRepeatPhrase(phrase, reference.language) || /^(RRULE:|FREQ=)/i.test(phrase))) {
    throw new AppError('google_cannot_repeat', 'Google Tasks takes no repeat or time of day from outside its apps.', {
      fix: {
        tool: 'Give one day, or use add_task with repeat, which keeps both.',
        page: 'Give one day, or add it as a task here, which keeps both.',
      },
    });
  }
  const when = understood ?? readWhen(phrase, reference);
  const due = `Due ${describeWhen(dayWhen(when.day), ctx.user.language)}.`;
  if (when.kind === 'day') return { day: when.day, note: due };
  const dropped = `Google Tasks keeps no time of day, so ${when.iso.slice(11, 16)} was dropped; add_task keeps times.`;
  return { day: when.day, note: `${due} ${dropped}` };
}
