import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { describeWhen, readWhen } from '../../../core/dates/index.ts';
import { readRepeatPhrase } from '../../../core/dates/repeat-phrases.ts';
import { AppError } from '../../../core/errors.ts';

export const TITLE_LENGTH = 1024;
export const NOTES_LENGTH = 8192;

export const id = z.string().trim().min(1).max(TITLE_LENGTH);
export const title = z.string().trim().min(1).max(TITLE_LENGTH);
export const listName = id.describe('List id or title');
export const holdingList = id.optional().describe('Id or title of its list; found if omitted');
export const confirm = z.boolean().optional().describe('True once the user has agreed');

export const taskFields = {
  notes: z.string().max(NOTES_LENGTH).optional(),
  due: z.string().optional().describe('YYYY-MM-DD or a phrase such as "next Friday". Google keeps no time or repeat'),
  status: z.enum(['needsAction', 'completed']).optional(),
  parent: id.optional().describe('Id of the task to nest under'),
};

export function readDay(phrase: string, ctx: Context): { day: string; note: string } {
  if (readRepeatPhrase(phrase) || /^(RRULE:|FREQ=)/i.test(phrase)) {
    throw new AppError(
      'google_cannot_repeat',
      'Google Tasks cannot be given a repeat or a time of day from outside its apps.',
      {
        fix: 'Give one day, or use add_task with repeat, which keeps both.',
      },
    );
  }
  // Google's own spelling of a day, which would be the day before anywhere west of Greenwich.
  const asGoogleWrites = /^(\d{4}-\d\d-\d\d)T00:00(:00(\.0+)?)?(Z|\+00:00)$/i.exec(phrase.trim())?.[1];
  const when = readWhen(asGoogleWrites ?? phrase, { now: ctx.clock.now(), timeZone: ctx.user.timeZone });
  const understood = `Due ${describeWhen({ kind: 'day', day: when.day, iso: when.day }, ctx.user.language)}.`;
  if (when.kind === 'day') return { day: when.day, note: understood };
  const dropped = `Google Tasks keeps no time of day, so ${when.iso.slice(11, 16)} was dropped; add_task keeps times.`;
  return { day: when.day, note: `${understood} ${dropped}` };
}

/** Returns only when the person has agreed, through their client or through the `confirm` argument. */
export function requireConfirmation(ctx: Context, confirmed: boolean | undefined, question: string): void {
  const answer = confirmed ? 'accepted' : ctx.confirm(question);
  if (answer === 'accepted') return;
  if (answer === 'declined') {
    throw new AppError('confirmation_declined', 'The deletion was not confirmed, so nothing was deleted.', {
      fix: 'If the user saw no question, ask them yourself, and pass confirm: true only if they agree.',
    });
  }
  throw new AppError('confirmation_required', `Nothing was deleted yet. Ask the user: ${question}`, {
    fix: 'If they agree, call again with confirm: true.',
  });
}
