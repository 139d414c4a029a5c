import type { Root, Table } from 'mdast';
import { AppError } from '../../../core/errors.ts';
import { MAX_ACTIONS, MAX_TITLE_CHARACTERS } from '../limits.ts';
import { findFullDate } from '../transcript/index.ts';
import { type DraftAction, readActions, tableRows } from './action-items.ts';
import { TEMPLATE_WORDS } from './default-templates.ts';
import { lineOf, outline, parseMarkdown, type Section, sectionKey, textOf } from './markdown.ts';
import { columnRole, headingKey, isNothing } from './vocabulary.ts';

export interface StructureError {
  code: string;
  message: string;
  fix: string;
  line: number | null;
}

export interface ReadDraft {
  title: string;
  /** The day that the Date section gives. */
  date: string | null;
  errors: StructureError[];
  actions: DraftAction[];
}

const MAX_ERRORS = 50;
const PLACEHOLDER_TITLES = Object.values(TEMPLATE_WORDS).map((words) => words.title);
const tablesOf = (section: Section): Table[] => section.body.filter((node) => node.type === 'table');
const columnsOf = (table: Table): string[] => (table.children[0]?.children ?? []).map(textOf);
const columnKey = (name: string): string => columnRole(name) ?? headingKey(name);
const error = (code: string, message: string, fix: string, line: number | null = null): StructureError => ({
  code,
  message,
  fix,
  line,
});

/** The sections that a template asks for. */
export function readTemplate(template: string): Section[] {
  const { sections } = outline(parseMarkdown(template));
  const keys = sections.map((section) => sectionKey(section.heading));
  const twice = sections.find((_, at) => keys.indexOf(keys[at] as string) < at);
  if (sections.length > 0 && !twice) return sections;
  throw new AppError(
    'invalid_template',
    twice ? `"${twice.heading}" repeats an earlier section.` : 'The template has no sections.',
    {
      fix: 'Start with "# Title" and give each section one "## Heading" line.',
    },
  );
}

/** Holds a draft against a template. Order, heading case and level, language, extra sections and bullets for a table all pass. */
export function readDraft(root: Root, wanted: Section[]): ReadDraft {
  const { title, sections } = outline(root, new Set(wanted.map((section) => sectionKey(section.heading))));
  const errors: StructureError[] = [];
  if (root.children.length === 1 && root.children[0]?.type === 'code') {
    errors.push(
      error('fenced_draft', 'The whole draft is inside a code block.', 'Remove the fence or indent around it.', 1),
    );
    return { title: '', date: null, errors, actions: [] };
  }
  if (!title || PLACEHOLDER_TITLES.includes(title)) {
    errors.push(
      error('missing_title', 'The draft has no title of its own.', 'Start with "# " and the name of the meeting.', 1),
    );
  }
  for (const model of wanted) {
    const [section, again] = sections.filter(({ heading }) => sectionKey(heading) === sectionKey(model.heading));
    if (section) errors.push(...sectionErrors(section, model));
    else
      errors.push(error('missing_section', `The section "${model.heading}" is missing.`, `Add "## ${model.heading}".`));
    if (again)
      errors.push(
        error('duplicate_section', `"${again.heading}" appears twice.`, 'Merge the two sections.', again.line),
      );
  }
  const actions = sections.filter((section) => holdsActions(section)).flatMap((section) => readActions(section.body));
  if (actions.length > MAX_ACTIONS) {
    errors.push(error('too_many_actions', `There are more than ${MAX_ACTIONS} action items.`, 'Merge or drop some.'));
  }
  const dated = sections.find((section) => sectionKey(section.heading) === 'date');
  const date = findFullDate(dated?.body.map(textOf).join(' ') ?? '')?.day ?? null;
  return {
    title: (title ?? '').slice(0, MAX_TITLE_CHARACTERS).toWellFormed(),
    date,
    errors: errors.slice(0, MAX_ERRORS),
    actions,
  };
}

function holdsActions(section: Section): boolean {
  const hasOwnerAndDue = (table: Table): boolean =>
    ['owner', 'due'].every((role) => columnsOf(table).map(columnKey).includes(role));
  return sectionKey(section.heading) === 'actions' || tablesOf(section).some(hasOwnerAndDue);
}

function sectionErrors(section: Section, model: Section): StructureError[] {
  const { heading, line, body } = section;
  if (!body.some((node) => textOf(node))) {
    return [error('empty_section', `The section "${heading}" is empty.`, 'Fill it in, or write None or TBD.', line)];
  }
  const columns = tablesOf(model).flatMap(columnsOf);
  const listed = body.some((node) => node.type === 'table' || node.type === 'list');
  if (columns.length > 0 && !listed && !body.every((node) => isNothing(textOf(node)))) {
    const fix = `Use a table (${columns.join(', ')}) with a |---| line under its header, or bullets, or write None.`;
    return [error('not_a_list', `"${heading}" has neither a table nor bullets.`, fix, line)];
  }
  return tablesOf(section).flatMap((table) => {
    const present = columnsOf(table).map(columnKey);
    const missing = columns.filter((name) => !present.includes(columnKey(name)));
    const fix = `Give it the columns ${columns.join(', ')}.`;
    if (missing.length > 0)
      return [error('missing_column', `The table in "${heading}" lacks ${missing.join(', ')}.`, fix, lineOf(table))];
    return holdsActions(section) ? rowErrors(table) : [];
  });
}

function rowErrors(table: Table): StructureError[] {
  return tableRows(table).flatMap(({ task, owner, due, line }) => {
    if (task === '' && (owner || due))
      return [error('empty_cell', 'An action item has no task.', 'Say what is to be done.', line)];
    const blank = [owner === '' && 'owner', due === '' && 'due date'].filter(Boolean).join(' or ');
    if (!blank || isNothing(task ?? '')) return [];
    return [
      error(
        'empty_cell',
        `"${task}" has no ${blank}.`,
        'Write TBD (未定, 미정, 待定) if the meeting did not say.',
        line,
      ),
    ];
  });
}
