import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { offsetCursor } from '../../../core/cursor.ts';
import { findFullDate, readWhen } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { MAX_DRAFT_CHARACTERS } from '../limits.ts';

type Stage = 'DISCOVER' | 'READ' | 'GROUND' | 'DRAFT' | 'CHECK' | 'PREVIEW' | 'SAVED';

/** In every answer, so that a model can follow the flow from the answers alone. */
export const guidance = { stage: z.string(), next_actions: z.array(z.string()) };

export function atStage(
  stage: Stage,
  ...next: (string | false | null | undefined)[]
): { stage: Stage; next_actions: string[] } {
  return { stage, next_actions: next.filter((step) => typeof step === 'string') };
}

export const noteId = z.string().trim().max(100);
export const draft = z.string().min(1).max(MAX_DRAFT_CHARACTERS).describe('Markdown');

/** Text content with one long field set below the rest, so that its line breaks stay readable. */
export function withBlock<Field extends string>(field: Field): (output: Record<Field, string>) => string {
  return ({ [field]: block, ...rest }) => `${JSON.stringify(rest)}\n\n${field}:\n${block}`;
}

export function readMeetingDate(ctx: Context, phrase: string): string {
  const reference = { now: ctx.clock.now(), timeZone: ctx.user.timeZone, language: ctx.user.language };
  const { day } = readWhen(phrase, reference);
  // The reader looks ahead, as for a deadline, but a meeting with notes is in the past.
  if (/\d{4}/.test(phrase) || findFullDate(phrase) || day <= readWhen('today', reference).day) return day;
  throw new AppError('invalid_date', `"${phrase}" would be ${day}, which is still to come.`, {
    fix: 'Give the day of the meeting as YYYY-MM-DD.',
  });
}

export const readOffset = (cursor: string | undefined): number => (cursor ? offsetCursor.read(cursor).offset : 0);
