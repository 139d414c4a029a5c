import type { Root } from 'mdast';
import { AppError } from '../../../core/errors.ts';
import { type EarlierAction, numberActions, type SavedAction } from '../draft/action-identity.ts';
import { diffDrafts } from '../draft/diff.ts';
import { resolveDue } from '../draft/due-dates.ts';
import { parseMarkdown } from '../draft/markdown.ts';
import type { DiffLine } from '../draft/results.ts';
import { headingsAsTemplate, readTemplate } from '../draft/template.ts';
import { type ReadDraft, readDraft } from '../draft/validate.ts';
import { type CheckOptions, checkGrounding, type GroundingReport, type GroundingWarning } from '../grounding/index.ts';
import type { Transcript } from '../transcript/index.ts';

export interface ToCheck {
  draft: string;
  options: CheckOptions;
  /** Keys of warnings. */
  dismissed: string[];
}

interface Checked extends GroundingReport {
  /** Left out of `warnings`. */
  dismissed: GroundingWarning[];
}

export function check({ draft, options, dismissed }: ToCheck, transcript: Transcript): Checked {
  const report = checkGrounding(transcript, draft, options);
  const keys = new Set(dismissed);
  return {
    ...report,
    warnings: report.warnings.filter(({ key }) => !keys.has(key)),
    dismissed: report.warnings.filter(({ key }) => keys.has(key)),
  };
}

interface ToCompare extends ToCheck {
  /** The text of the revision that it would replace. */
  replaces: string | undefined;
}

interface Compared extends Checked {
  diff: DiffLine[] | null;
}

function compare(given: ToCompare, transcript: Transcript): Compared {
  const { draft, replaces } = given;
  return { ...check(given, transcript), diff: replaces === undefined ? null : diffDrafts(replaces, draft) };
}

export interface Annotated extends Compared {
  tree: Root;
}

export function annotate(given: ToCompare, transcript: Transcript): Annotated {
  return { ...compare(given, transcript), tree: parseMarkdown(given.draft) };
}

interface ToValidate {
  draft: string;
  /** The user's template of today. */
  template: string;
  /** Earlier texts of these minutes. A revision may keep the template that one of them followed. */
  earlier: { template: string | null; markdown: string }[];
}

/** Reads a draft by the template that it comes closest to. */
export function readByTemplate(
  { draft, template, earlier }: ToValidate,
  speakers?: readonly string[],
): ReadDraft & { template: string | null } {
  const tree = parseMarkdown(draft);
  let best: ReturnType<typeof readByTemplate> = { ...readDraft(tree, readTemplate(template), speakers), template };
  for (const { template: followed, markdown } of earlier) {
    if (best.errors.length === 0 || followed === template) continue;
    const read = readDraft(tree, followed ? readTemplate(followed) : headingsAsTemplate(markdown), speakers);
    if (read.errors.length < best.errors.length) best = { ...read, template: followed };
  }
  return best;
}

interface Candidate extends ToCompare, ToValidate {
  earlierActions: EarlierAction[];
  timeZone: string;
}

export interface Review extends Compared {
  title: string;
  template: string | null;
  actions: SavedAction[];
}

export function review(candidate: Candidate, transcript: Transcript): Review {
  const { title, date, errors, actions, template } = readByTemplate(candidate, transcript.speakers);
  if (errors.length > 0) {
    const problems = errors.map(({ line, message, fix }) => `${line ? `Line ${line}: ` : ''}${message} ${fix}`);
    throw new AppError('invalid_draft', `The draft does not follow the template.\n${problems.join('\n')}\n`, {
      fix: 'Mend it and preview again.',
    });
  }
  return {
    ...compare(candidate, transcript),
    title,
    template,
    actions: numberActions(actions, candidate.earlierActions).map((action) => ({
      ...action,
      dueDate: resolveDue(action.due, transcript.date ?? date, candidate.timeZone),
    })),
  };
}
