import type { StructureError } from '../draft/results.ts';
import { sectionItems } from '../draft/section-items.ts';
import { readTemplate } from '../draft/template.ts';
import { termsFor } from '../glossary/entries.ts';
import { extractFacts, type GlossaryEntry, type NoteFacts, prepareGrounding } from '../grounding/index.ts';
import { searchEntries } from '../search/entries.ts';
import { cleanCopy } from '../sharing/clean-copy.ts';
import type { Transcript } from '../transcript/index.ts';
import { ingest } from './ingest.ts';
import { annotate, check, readByTemplate, review } from './reading.ts';
import { type LinePage, pageOfLines, pageOfRows, type RowPage, type RowQuery } from './rows.ts';

type Outline = Pick<Transcript, 'speakers' | 'labels' | 'fileStarts'>;

/** All the work whose cost grows with a note or a draft. It runs in a thread, never on the server's event loop. */
export const jobs = {
  ingest,
  outline: (_: null, { speakers, labels, fileStarts }: Transcript): Outline => ({ speakers, labels, fileStarts }),
  rows: (query: RowQuery, transcript: Transcript): RowPage => pageOfRows(transcript, query),
  lines: (query: RowQuery, transcript: Transcript): LinePage => pageOfLines(transcript, query),
  facts: (_: null, transcript: Transcript): NoteFacts => extractFacts(transcript),
  prepare: (_: null, transcript: Transcript): void => prepareGrounding(transcript),
  check,
  termsFor: (glossary: GlossaryEntry[], { lines }: Transcript): readonly GlossaryEntry[] => termsFor(glossary, lines),
  sectionsOf: (template: string): string[] => readTemplate(template).map((section) => section.heading),
  validate: (given: Parameters<typeof readByTemplate>[0]): StructureError[] => readByTemplate(given).errors,
  review,
  cleanCopy,
  sectionItems,
  searchEntries,
  annotate,
};

export type Jobs = typeof jobs;
