import { paragraphs, type TaskRecord, type TaskTable } from '../records.ts';
import { hasLineOutsideTable, type TaskFile } from './format.ts';

const DAY = String.raw`\d{4}-\d\d-\d\d`;
/** "x 2026-12-10 ", or "x (A) 2026-12-10 " */
const DONE = String.raw`(?<done>x\s+)(?:\((?<kept>[A-Z])\)\s+)?(?:(?<completed>${DAY})\s+)?`;
/** "(A) " */
const PRIORITY = String.raw`\((?<priority>[A-Z])\)\s+`;
const START = new RegExp(String.raw`^(?:${DONE})?(?:${PRIORITY})?(?:(?<created>${DAY})\s+)?(?<rest>.*)`);
/** "+Farm", "@phone", "due:2027-01-29" */
const MARK = /^(\+(?=\S*\p{L})|@|due:|t:|rec:|pri:)(.+)/iu;
const SURE_SIGN = new RegExp(String.raw`^\s*(x ${DAY} |(x )?\([A-Z]\) )|\sdue:${DAY}`);
const LIKELY_SIGN = new RegExp(String.raw`^(x|${DAY}) \S|\s[+@]\p{L}`, 'u');
const UNITS: Record<string, string> = { d: 'days', w: 'weeks', m: 'months', y: 'years' };

/** "rec:+1w" counts from the due day, and "rec:1w" from completion. */
const repeatOf = (rec = ''): string =>
  rec.replace(
    /^(\+?)(\d*)([dwmy])$/,
    (_all, strict: string, count: string, unit: string) => `every${strict ? '' : '!'} ${count || 1} ${UNITS[unit]}`,
  );

function readLine(line: string): TaskRecord['values'] {
  const { done, kept, completed, priority, created, rest = '' } = START.exec(line)?.groups ?? {};
  const marks: Record<string, string[]> = {};
  const words = rest.split(/\s+/).filter((word) => {
    const [, mark, value = ''] = MARK.exec(word) ?? [];
    if (mark) marks[mark.toLowerCase()] = [...(marks[mark.toLowerCase()] ?? []), value];
    return !mark;
  });
  const [project, ...otherProjects] = marks['+'] ?? [];
  const letter = priority ?? kept ?? marks['pri:']?.[0];
  return {
    title: words.join(' ') || rest,
    status: done ? 'done' : 'pending',
    priority: letter && ({ A: 'high', B: 'medium' }[letter] ?? 'low'),
    project,
    tags: [...(marks['@'] ?? []), ...otherProjects],
    due: marks['due:']?.[0],
    repeat: repeatOf(marks['rec:']?.[0]),
    notes: paragraphs(marks['t:'] && `Starts ${marks['t:'][0]}`),
    created_at: created,
    completed_at: completed,
  };
}

export function readTodoTxt(file: TaskFile): TaskTable | undefined {
  // A task may be called "Summary" or "Content", which is no header when tasks stand above it.
  const above = file.lines.slice(0, file.header?.fields === 1 ? file.header.index : 0);
  const mayBe = file.json === undefined && (!file.header || above.some((line) => LIKELY_SIGN.test(line)));
  const isTodoTxt =
    hasLineOutsideTable(file, SURE_SIGN) ||
    (mayBe && (/(todo|done)[^/\\]*\.txt$/i.test(file.name) || hasLineOutsideTable(file, LIKELY_SIGN)));
  if (!isTodoTxt) return undefined;
  return {
    records: file.lines.flatMap((line, index) =>
      line.trim() ? [{ line: () => index + 1, values: readLine(line.trim()) }] : [],
    ),
  };
}
