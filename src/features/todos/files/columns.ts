import { TASK_LIST_WORDS } from '../../../core/languages/subjects/task-lists.ts';
import { foldText } from '../../../core/text.ts';

/** Each field, and the other names that people and other apps give its column. The first listed wins. */
const NAMES = {
  uid: 'uuid',
  id: 'task id|no|#',
  title: 'task name|task|todo|to do|content|subject|name|summary|item|text',
  notes: 'note|description|details|comments',
  status: 'done|completed|complete|is completed|state',
  priority: '',
  due: 'due date|due on|due at|deadline|date',
  due_time: 'time',
  repeat: 'recurrence|rrule',
  repeat_start: '',
  repeat_slot: '',
  remind: 'reminder',
  project: 'list|list name|category',
  tags: 'tag|labels|label|categories',
  owner: 'assignee|assigned to',
  waiting_on: '',
  parent_id: '',
  created_at: 'created|created on|created date|date created|created time',
  updated_at: 'updated|modified|last modified',
  completed_at: 'completed on|completed date|date completed|completed time|done at',
} as const;

export type Field = keyof typeof NAMES;

export const squeeze = (name: string): string => foldText(name).replace(/[\s_.:*-]/g, '');
const translationsOf = (field: string): string[] =>
  Object.values(TASK_LIST_WORDS).flatMap(({ columns }) => columns[field]?.split('|') ?? []);
const ALIASES = Object.entries(NAMES).map(
  ([field, others]) =>
    [field as Field, [field, ...others.split('|'), ...translationsOf(field)].filter(Boolean).map(squeeze)] as const,
);

/** Which position among the column names holds each field. */
export function findColumns(names: readonly string[]): Map<Field, number> {
  const squeezed = names.map(squeeze);
  const columns = new Map<Field, number>();
  for (const [field, aliases] of ALIASES) {
    const found = aliases.find((alias) => squeezed.includes(alias));
    if (found) columns.set(field, squeezed.indexOf(found));
  }
  // Simple lists call a task's only text its description.
  if (!columns.has('title') && squeezed[columns.get('notes') ?? -1] === 'description') {
    columns.set('title', squeezed.indexOf('description')).delete('notes');
  }
  return columns;
}
