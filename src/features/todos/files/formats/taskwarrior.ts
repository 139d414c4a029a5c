import { z } from 'zod';
import { dayOrTime } from '../cells.ts';
import { isObject, lineOf, shaped } from '../json.ts';
import { paragraphs, type TaskTable } from '../records.ts';
import type { TaskFile } from './format.ts';

const text = z.string().optional();
const task = z.object({
  uuid: text,
  description: z.string(),
  status: text,
  priority: text,
  project: text,
  tags: z.union([z.array(z.string()), z.string()]).optional(),
  entry: text,
  modified: text,
  end: text,
  due: text,
  wait: text,
  recur: text,
  /** The template that this occurrence was made from. */
  parent: text,
  annotations: z.array(z.object({ description: text })).default([]),
});

const UNITS: Record<string, string> = { d: 'days', w: 'weeks', m: 'months', y: 'years' };
/** "3d", "2wks", "6mo", "P1M". "5min" is no match. */
const PERIOD = /^P?(\d+) ?(d|w|m(?!in)|y)[a-z]*$/i;

const NAMED_PERIODS = new Map(
  Object.entries({
    biweekly: '2w',
    fortnight: '2w',
    bimonthly: '2mo',
    semiannual: '6mo',
    annual: '1y',
    biannual: '2y',
    biyearly: '2y',
  }),
);

const repeatOf = (recur = ''): string =>
  (NAMED_PERIODS.get(recur) ?? recur).replace(
    PERIOD,
    (_all, count: string, unit: string) => `every ${count} ${UNITS[unit.toLowerCase()]}`,
  );

export function readTaskwarrior({ json, text: source, present }: TaskFile): TaskTable | undefined {
  const list = Array.isArray(json) ? json : [json];
  if (!isObject(list[0]) || !('description' in list[0]) || 'title' in list[0]) return undefined;
  if (!('entry' in list[0] || ('uuid' in list[0] && 'status' in list[0]))) return undefined;
  const all = shaped(z.array(task), list, source);
  // A series is a template and its occurrences. Only the latest open one may repeat here, or each would.
  const open = all.filter(({ status }) => status === 'pending' || status === 'waiting');
  const latest = new Map(
    open.toSorted((a, b) => (a.due ?? '').localeCompare(b.due ?? '')).map((each) => [each.parent, each]),
  );
  const kept = [...all.entries()].filter(
    ([, { status, uuid }]) => status !== 'deleted' && !(status === 'recurring' && latest.has(uuid)),
  );
  return {
    omitted: all.length - kept.length,
    records: kept.map(([index, each]) => ({
      line: () => lineOf(source, [index]),
      values: {
        uid: each.uuid,
        title: each.description,
        notes: paragraphs(
          ...each.annotations.map(({ description }) => description),
          each.wait && `Waits until ${dayOrTime(each.wait, present)}`,
        ),
        status: each.status === 'recurring' ? 'pending' : each.status,
        priority: each.priority,
        project: each.project,
        tags: each.tags,
        due: dayOrTime(each.due, present),
        repeat: !each.parent || latest.get(each.parent) === each ? repeatOf(each.recur) : '',
        created_at: each.entry,
        updated_at: each.modified,
        completed_at: each.end,
      },
    })),
  };
}
