import { z } from 'zod';

/** What the checker takes and returns: plain JSON, named as the tools show it. Lines count from 1. */

export interface GlossaryEntry {
  term: string;
  /** What transcripts have made of it. */
  heard?: readonly string[];
}

export const quoteSchema = z.object({ draft_line: z.int().min(1), quote: z.string().max(2000) });
export type Quote = z.infer<typeof quoteSchema>;

export interface CheckOptions {
  /** The meeting's own, which backs the names and numbers in it. */
  title?: string;
  glossary?: readonly GlossaryEntry[];
  /** The words of the note that are said to back each item. */
  quotes?: readonly Quote[];
  /** Open items of earlier meetings, each with its owner and date. A claim that repeats one counts as backed. */
  carried?: readonly string[];
}

const sourceLineSchema = z.object({ line: z.number(), speaker: z.string().nullable(), text: z.string() });
export type SourceLine = z.infer<typeof sourceLineSchema>;

export const warningSchema = z.object({
  kind: z.enum([
    'unknown_name',
    'unknown_number',
    'unknown_date',
    'not_present',
    'wrong_owner',
    'misplaced_number',
    'misplaced_date',
    'superseded',
    'not_decided',
    'not_discussed',
    'bad_citation',
    'bad_quote',
  ]),
  /** The same in every revision that has the same fault, wherever the claim has moved. */
  key: z.string(),
  claim: z.string(),
  draft_line: z.number(),
  /** Further lines of the draft with the same fault. */
  also_lines: z.array(z.number()).optional(),
  /** The words of the claim that the note does not back. */
  unsupported: z.string(),
  message: z.string(),
  nearest: z.array(sourceLineSchema),
});
export type GroundingWarning = z.infer<typeof warningSchema>;
export type WarningKind = GroundingWarning['kind'];

/** The draft's `term`, which the note has as `heard` on its `line`. */
export const spellingSchema = z.object({ term: z.string(), heard: z.string(), line: z.number() });
export type Spelling = z.infer<typeof spellingSchema>;

/** `reason` is a whole sentence that suits a person and a model alike. */
export const notCheckedSchema = z.object({ check: z.string(), reason: z.string() });
export type NotChecked = z.infer<typeof notCheckedSchema>;

/** `text` has a line for each turn, `Speaker: words`, without filler. */
export const excerptSchema = z.object({ from_line: z.number(), to_line: z.number(), text: z.string() });
export type Excerpt = z.infer<typeof excerptSchema>;

export const reviewItemSchema = z.object({ draft_line: z.number(), passages: z.array(excerptSchema) });

/** `time` is as a player shows it, such as 12:05, or null where the note has no times. */
const saidSchema = sourceLineSchema.extend({ time: z.string().nullable() });
export type Said = z.infer<typeof saidSchema>;

/** Who said what and when, for one line of the draft. */
const evidenceSchema = z.object({
  draft_line: z.number(),
  item: z.enum(['decision', 'action', 'statement']),
  /** A quote that was found in the note, a passage that is only likely, an earlier meeting's open item, or nothing. */
  basis: z.enum(['quote', 'passage', 'carried', 'none']),
  said: z.array(saidSchema),
});
export type ItemEvidence = z.infer<typeof evidenceSchema>;

const checkedClaimSchema = z.object({
  claim: z.string(),
  draft_line: z.number(),
  /** `unmatched`: nothing in it contradicts the note, but no passage was found for it either. */
  status: z.enum(['backed', 'warning', 'unmatched']),
  source_lines: z.array(z.number()),
});
export type CheckedClaim = z.infer<typeof checkedClaimSchema>;

export const reportSchema = z.object({
  warnings: z.array(warningSchema),
  spellings: z.array(spellingSchema),
  not_checked: z.array(notCheckedSchema),
  /** For a second reading: the best passages for each decision and action item. */
  review: z.array(reviewItemSchema),
  /** Passages that look like a decision or a promise, and on which no claim rests. */
  uncovered: z.array(excerptSchema),
  evidence: z.array(evidenceSchema),
  claims: z.array(checkedClaimSchema),
});
export type GroundingReport = z.infer<typeof reportSchema>;
