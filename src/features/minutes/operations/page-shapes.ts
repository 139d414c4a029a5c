import { z } from 'zod';
import { LANGUAGES } from '../../../core/languages/index.ts';
import { diffLineSchema, markdownTreeSchema } from '../draft/results.ts';
import { actionItemSchema } from '../follow-through/describe.ts';
import { trackedItemSchema } from '../follow-through/progress.ts';
import { reportSchema, warningSchema } from '../grounding/results.ts';
import { revisions } from '../schema.ts';

const [text, count] = [z.string(), z.number()];

const note = z.object({
  userId: text,
  id: text,
  title: text,
  date: text.nullable(),
  layout: text,
  language: z.enum(LANGUAGES),
  lineCount: count,
  series: text.nullable(),
  speakerNames: z.array(z.tuple([text, text])),
  edition: count,
  revision: count,
  createdAt: z.date(),
});

const source = z.object({
  rows: z.array(
    z.object({ line: count, time: text.nullable(), speaker: text.nullable(), text, aside: z.boolean().optional() }),
  ),
  nextOffset: count.nullable(),
});

const checked = reportSchema.extend({
  dismissed: z.array(warningSchema),
  diff: z.array(diffLineSchema).nullable(),
  tree: markdownTreeSchema,
});

const waitingDraft = z.object({ id: text, createdAt: z.date(), warningCount: count });
export type WaitingDraft = z.infer<typeof waitingDraft>;

export const meetingView = z.object({
  note,
  source,
  history: z.array(z.object({ revision: count, createdAt: z.date(), approval: z.enum(revisions.approval.enumValues) })),
  drafts: z.array(waitingDraft),
  minutes: z.object({ revision: count, title: text, checked, items: z.array(trackedItemSchema) }).nullable(),
});
export type MeetingView = z.infer<typeof meetingView>;

export const previewView = z.object({
  id: text,
  title: text,
  markdown: text,
  replacesRevision: count,
  savedRevision: count.nullable(),
  note,
  source,
  checked,
  items: z.array(actionItemSchema),
  /** The meeting's other waiting drafts, and which of them came after this one. */
  others: z.array(waitingDraft),
  newerId: text.optional(),
});
export type PreviewView = z.infer<typeof previewView>;
