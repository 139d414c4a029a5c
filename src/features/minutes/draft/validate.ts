import type { Root, Table } from 'mdast';
import { MAX_ACTIONS, MAX_TITLE_CHARACTERS } from '../limits.ts';
import { findFullDate } from '../transcript/index.ts';
import { actionItemsOf, type DraftAction, holdsActions } from './action-items.ts';
import { actionColumns, headingsOf, tableRows } from './actions/table.ts';
import { TEMPLATE_WORDS } from './default-templates.ts';
import { leavesOf, lineOf, outline, type Section, textOf } from './markdown.ts';
import type { StructureError } from './results.ts';
import { matchSections } from './template.ts';
import { columnRole, headingKey, isNothing, sectionRole } from './vocabulary.ts';

export interface ReadDraft {
  title: string;
  /** The day that the Date section gives. */
  date: string | null;
  errors: StructureError[];
  actions: DraftAction[];
}

const MAX_ERRORS = 50;
const PLACEHOLDER_TITLES = Object.values(TEMPLATE_WORDS).map((words) => words.title);
/** "[Meeting name]" or "{{title}}". */
const BLANK_TO_FILL = /^(?:\[[^[\]]*\]|\{+[^{}]*\}+)$/;

const tablesOf = (section: Section): Table[] => section.body.filter((node) => node.type === 'table');
const columnKey = (name: string): string => columnRole(name) ?? headingKey(name);
const error = (code: string, message: string, fix: string, line: number | null = null): StructureError => ({
  code,
  message,
  fix,
  line,
});

/** Holds a draft against a template. Order, heading case and level, language, extra sections and bullets for a table all pass. */
export function readDraft(root: Root, wanted: Section[], speakers: readonly string[] = []): ReadDraft {
  const { title, sections } = outline(
    root,
    wanted.map((section) => section.heading),
  );
  const errors: StructureError[] = [];
  if (root.children.length === 1 && root.children[0]?.type === 'code') {
    errors.push(
      error('fenced_draft', 'The whole draft is inside a code block.', 'Remove the fence or indent around it.', 1),
    );
    return { title: '', date: null, errors, actions: [] };
  }
  if (!title || PLACEHOLDER_TITLES.includes(title) || BLANK_TO_FILL.test(title)) {
    errors.push(
      error('missing_title', 'The draft has no title of its own.', 'Start with "# " and the name of the meeting.', 1),
    );
  }
  for (const { model, section, again } of matchSections(wanted, sections)) {
    if (section) errors.push(...sectionErrors(section, model));
    else
      errors.push(error('missing_section', `The section "${model.heading}" is missing.`, `Add "## ${model.heading}".`));
    if (again)
      errors.push(
        error('duplicate_section', `"${again.heading}" appears twice.`, 'Merge the two sections.', again.line),
      );
  }
  const actions = actionItemsOf(sections, speakers);
  const examples = new Set(actionItemsOf(wanted).map(wholeAction));
  for (const { task, line } of actions.filter((action) => examples.has(wholeAction(action)))) {
    if (errors.length > 0) break;
    errors.push(error('template_text', `"${task}" is the template's example.`, 'Replace or remove it.', line));
  }
  if (actions.length > MAX_ACTIONS) {
    errors.push(error('too_many_actions', `There are more than ${MAX_ACTIONS} action items.`, 'Merge or drop some.'));
  }
  const dated = sections.find((section) => sectionRole(section.heading) === 'date');
  const date = findFullDate(dated?.body.map(textOf).join(' ') ?? '')?.day ?? null;
  return {
    title: (title ?? '').slice(0, MAX_TITLE_CHARACTERS).toWellFormed(),
    date,
    errors: errors.slice(0, MAX_ERRORS),
    actions,
  };
}

const wholeAction = ({ task, owner, due }: DraftAction): string => JSON.stringify([task, owner, due]);

function sectionErrors(section: Section, model: Section): StructureError[] {
  const { heading, line, body } = section;
  const textsOf = (of: Section): string[] => of.body.flatMap(leavesOf).map(textOf).filter(Boolean);
  const guidance = new Set(
    textsOf(model)
      .filter((text) => !isNothing(text))
      .map(headingKey),
  );
  const texts = textsOf(section);
  const onlyGuidance = texts.length > 0 && texts.every((text) => guidance.has(headingKey(text)));
  if (onlyGuidance || !body.some((node) => textOf(node))) {
    const state = onlyGuidance ? "has only the template's own text" : 'is empty';
    return [error('empty_section', `The section "${heading}" ${state}.`, 'Fill it in, or write None or TBD.', line)];
  }
  const columns = tablesOf(model).flatMap(headingsOf);
  const listed = body.some((node) => node.type === 'table' || node.type === 'list');
  if (columns.length > 0 && !listed && !texts.every((text) => isNothing(text) || guidance.has(headingKey(text)))) {
    const fix = `Use a table (${columns.join(', ')}) with a |---| line under its header, or bullets, or write None.`;
    return [error('not_a_list', `"${heading}" has neither a table nor bullets.`, fix, line)];
  }
  return tablesOf(section).flatMap((table) => {
    const read = holdsActions(section) ? Object.entries(actionColumns(table)).filter(([, column]) => column) : [];
    const present = [...headingsOf(table).map(columnKey), ...read.map(([role]) => role)];
    const missing = columns.filter((name) => !present.includes(columnKey(name)));
    const fix = `Give it the columns ${columns.join(', ')}.`;
    if (missing.length > 0)
      return [error('missing_column', `The table in "${heading}" lacks ${missing.join(', ')}.`, fix, lineOf(table))];
    return holdsActions(section) ? rowErrors(table) : [];
  });
}

function rowErrors(table: Table): StructureError[] {
  return tableRows(table).flatMap(({ task = '', owner, due, line }) => {
    if (task === '' && (owner || due))
      return [error('empty_cell', 'An action item has no task.', 'Say what is to be done.', line)];
    const blank = [owner === '' && 'owner', due === '' && 'due date'].filter(Boolean).join(' or ');
    if (!blank || isNothing(task)) return [];
    return [error('empty_cell', `"${task}" has no ${blank}.`, 'Write TBD if the meeting did not say.', line)];
  });
}
