import { z } from 'zod';

const [text, line, lines] = [z.string(), z.number(), z.array(z.number())];

export const factsSchema = z.object({
  meeting_date: text.nullable(),
  /** `aliases` are initials and other labels that the note uses for the same person. */
  participants: z.array(z.object({ name: text, aliases: z.array(text), turns: z.number() })),
  /** `date` is `YYYY-MM-DD`, or null when the words name no single day or the meeting's date is unknown. */
  dates: z.array(z.object({ text, date: text.nullable(), line })),
  amounts: z.array(z.object({ text, value: z.number(), unit: text.nullable(), line })),
  decisions: z.array(z.object({ text, speaker: text.nullable(), lines })),
  /** `due_text` is the deadline as it was said. */
  actions: z.array(z.object({ text, owner: text.nullable(), due_text: text.nullable(), due: text.nullable(), lines })),
  ambiguity_flags: z.array(
    z.object({ kind: z.enum(['hedge', 'missing_owner', 'missing_deadline', 'corrected']), text, message: text, lines }),
  ),
});

export type NoteFacts = z.infer<typeof factsSchema>;
export type Participant = NoteFacts['participants'][number];
export type DecisionFact = NoteFacts['decisions'][number];
export type ActionFact = NoteFacts['actions'][number];
export type AmbiguityFlag = NoteFacts['ambiguity_flags'][number];
