import type { Root } from 'mdast';
import { AppError } from '../../../core/errors.ts';
import { numberActions, type SavedAction } from '../draft/action-identity.ts';
import { type DiffLine, diffDrafts } from '../draft/diff.ts';
import { resolveDue } from '../draft/due-dates.ts';
import { parseMarkdown } from '../draft/markdown.ts';
import type { StructureError } from '../draft/results.ts';
import { sectionItems } from '../draft/section-items.ts';
import { readTemplate } from '../draft/template.ts';
import { readDraft } from '../draft/validate.ts';
import {
  checkGrounding,
  extractFacts,
  type GroundingReport,
  type GroundingWarning,
  type NoteFacts,
  prepareGrounding,
} from '../grounding/index.ts';
import { cleanCopy } from '../sharing/clean-copy.ts';
import type { Transcript } from '../transcript/index.ts';
import { ingest } from './ingest.ts';
import { type LinePage, pageOfLines, pageOfRows, type RowPage, type RowQuery } from './rows.ts';

export type Outline = Pick<Transcript, 'speakers' | 'labels' | 'fileStarts'>;

interface Candidate {
  draft: string;
  template: string;
  /** The text of the revision that it would replace. */
  replaces: string | undefined;
  earlierActions: SavedAction[];
  timeZone: string;
}

interface Review {
  title: string;
  actions: SavedAction[];
  warnings: GroundingWarning[];
  diff: DiffLine[] | null;
}

export interface Annotated extends GroundingReport {
  tree: Root;
  diff: DiffLine[] | null;
}

function review({ draft, template, replaces, earlierActions, timeZone }: Candidate, transcript: Transcript): Review {
  const { title, date, errors, actions } = readDraft(parseMarkdown(draft), readTemplate(template), transcript.speakers);
  if (errors.length > 0) {
    const problems = errors.map(({ line, message, fix }) => `${line ? `Line ${line}: ` : ''}${message} ${fix}`);
    throw new AppError('invalid_draft', `The draft does not follow the template.\n${problems.join('\n')}\n`, {
      fix: 'Mend it and preview again.',
    });
  }
  return {
    title,
    actions: numberActions(actions, earlierActions).map((action) => ({
      ...action,
      dueDate: resolveDue(action.due, transcript.date ?? date, timeZone),
    })),
    warnings: checkGrounding(transcript, draft).warnings,
    diff: replaces === undefined ? null : diffDrafts(replaces, draft),
  };
}

/** All the work whose cost grows with a note or a draft. It runs in a thread, never on the server's event loop. */
export const jobs = {
  ingest,
  outline: (_: null, { speakers, labels, fileStarts }: Transcript): Outline => ({ speakers, labels, fileStarts }),
  rows: (query: RowQuery, transcript: Transcript): RowPage => pageOfRows(transcript, query),
  lines: (query: RowQuery, transcript: Transcript): LinePage => pageOfLines(transcript, query),
  facts: (_: null, transcript: Transcript): NoteFacts => extractFacts(transcript),
  prepare: (_: null, transcript: Transcript): void => prepareGrounding(transcript),
  check: (draft: string, transcript: Transcript): GroundingReport => checkGrounding(transcript, draft),
  sectionsOf: (template: string): string[] => readTemplate(template).map((section) => section.heading),
  validate: ({ draft, template }: Pick<Candidate, 'draft' | 'template'>): StructureError[] =>
    readDraft(parseMarkdown(draft), readTemplate(template)).errors,
  review,
  cleanCopy,
  sectionItems,
  annotate: ({ draft, replaces }: Pick<Candidate, 'draft' | 'replaces'>, transcript: Transcript): Annotated => ({
    ...checkGrounding(transcript, draft),
    tree: parseMarkdown(draft),
    diff: replaces === undefined ? null : diffDrafts(replaces, draft),
  }),
};

export type Jobs = typeof jobs;
