import type { TaskRecord, TaskTable } from '../records.ts';
import { hasLineOutsideTable, type TaskFile } from './format.ts';

/** "  - [x] Take photos", "1. [ ] Call" */
const ITEM = /^(?<indent>[\s>]*)(?:[-*+]|\d+[.)])\s+\[(?<box>.?)\]\s+(?<text>\S.*)/;
const HEADING = /^#{1,6}\s+(.*)/;
const FENCE = /^\s*(```|~~~)/;
/** Obsidian Tasks puts a sign before each value: "📅 2027-02-20", "🔁 every week". */
const SIGN = /([📅📆🗓⏳🛫➕✅❌🔁🔺⏫🔼🔽⏬🆔⛔⏰])\ufe0f?/u;
/** "#home", but not "#12". */
const TAG = /(?:^|\s)#([\p{L}_][\p{L}\p{N}_/-]*)/gu;
/** The due day as Obsidian's other plug-ins write it: "(@2027-02-20 09:00)", "@{2027-02-20}", "[due:: 2027-02-20]". */
const OTHER_DUE = /(?:\(@|@\{|[[(]due:: ?)(\d[^)}\]]{7,20})[)}\]]/;
/** A day, perhaps as a link to its note, and what follows it. */
const DAY_FIRST = /^(?:\[\[)?(\d{4}-\d\d-\d\d(?:[ T]\d\d?:\d\d(?: ?[ap]m)?)?)(?:\]\])?(\s.*|)$/i;
/** " ^a1b2c3", which lets other notes link to the line */
const BLOCK_ID = /\s\^[\w-]+\s*$/;
const PRIORITIES: Record<string, string> = { '🔺': 'high', '⏫': 'high', '🔼': 'medium', '🔽': 'low', '⏬': 'low' };
const FIELDS: Record<string, 'due' | 'created_at' | 'completed_at' | 'repeat' | 'remind'> = {
  '📅': 'due',
  '📆': 'due',
  '🗓': 'due',
  '➕': 'created_at',
  '✅': 'completed_at',
  '🔁': 'repeat',
  '⏰': 'remind',
};
const BOXES: Record<string, string> = {
  '': 'pending',
  '/': 'pending',
  x: 'done',
  X: 'done',
  '-': 'done',
};

function readItem(box: string, text: string): Pick<TaskRecord, 'values' | 'odd'> {
  const [start = '', ...signed] = text.replace(BLOCK_ID, '').replace(TAG, '').replace(OTHER_DUE, '📅$1 ').split(SIGN);
  const values: TaskRecord['values'] = {
    title: start,
    status: BOXES[box.trim()] ?? `[${box}]`,
    tags: [...text.matchAll(TAG)].map(([, tag = '']) => tag),
  };
  const odd = box === '-' ? ['Status: Cancelled'] : [];
  for (let index = 0; index < signed.length; index += 2) {
    const [sign = '', after = ''] = signed.slice(index, index + 2);
    const [, value = after.trim(), more = ''] = DAY_FIRST.exec(after.trim()) ?? [];
    const field = FIELDS[sign];
    const isValue = sign === '🔁' ? /^every/i.test(value) : /^\d/.test(value);
    if (PRIORITIES[sign]) [values.priority, values.title] = [PRIORITIES[sign], values.title + after];
    else if (field && isValue) [values[field], values.title] = [value, values.title + more];
    else if (isValue || sign === '🆔' || sign === '⛔') odd.push(`${sign} ${after.trim()}`);
    // Otherwise the sign is only an emoji in the title.
    else values.title += sign + after;
  }
  return { values: { ...values, title: values.title?.replace(/\s+/g, ' ').trim() || text }, odd };
}

const depthOf = (line: string): number => (/^[\s>]*/.exec(line)?.[0] ?? '').replaceAll('\t', '    ').length;

export function readChecklist(file: TaskFile): TaskTable | undefined {
  if (!hasLineOutsideTable(file, ITEM)) return undefined;
  const records: TaskRecord[] = [];
  let above: { depth: number; values: TaskRecord['values'] }[] = [];
  let [project, inCode] = ['', false];
  for (const [index, line] of file.lines.entries()) {
    if (FENCE.test(line)) inCode = !inCode;
    if (!line.trim()) continue;
    const depth = depthOf(line);
    above = above.filter((each) => each.depth < depth);
    const parent = above.at(-1)?.values;
    const item = inCode ? undefined : ITEM.exec(line)?.groups;
    if (item) {
      const { values, odd } = readItem(item.box ?? '', item.text ?? '');
      Object.assign(values, { id: `line ${index}`, parent_id: parent?.id, project });
      records.push({ line: () => index + 1, values, odd });
      above.push({ depth, values });
    } else if (parent) parent.notes = `${parent.notes ?? ''}\n${line.trim()}`;
    else if (!inCode) project = HEADING.exec(line)?.[1]?.trim() ?? project;
  }
  return { records };
}
