import { type ColumnRole, MINUTES_WORDS, type SectionRole } from '../../../core/languages/subjects/minutes.ts';

export type { ColumnRole, SectionRole };

const WORDS = Object.values(MINUTES_WORDS);
/** "2.", "2)", or a Han numeral and an ideographic comma. */
const NUMBERING = /^(?:\d+|\p{sc=Han})[.)\u3001]/u;

/** Reduces a heading to its words, so that case, width, accents, numbering, emoji and a colon make no difference. */
export function headingKey(heading: string): string {
  const text = heading
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
  return text.replace(NUMBERING, '').replace(/[^\p{L}\p{N}]/gu, '') || text.trim();
}

function lookup<Role extends string>(tables: Record<Role, string[]>[]): (heading: string) => Role | undefined {
  const roles = new Map(
    tables
      .flatMap((table) => Object.entries<string[]>(table))
      .flatMap(([role, names]) => names.map((name) => [headingKey(name), role as Role])),
  );
  // "Attendees (4)" and "Beschlüsse / Decisions" are the same sections.
  return (heading) =>
    roles.get(headingKey(heading)) ?? roles.get(headingKey(heading.normalize('NFKC').split(/[(/]/)[0] ?? ''));
}

export const sectionRole = lookup<SectionRole>(WORDS.map((words) => words.sections));
const listedColumn = lookup<ColumnRole>(WORDS.map((words) => words.columns));

/** "Action due date" and "Action item owner" are a word for the task, and then the column's own heading. */
export function columnRole(heading: string): ColumnRole | undefined {
  const words = heading.split(' ', 6);
  const afterTask = words.map((_, at) =>
    listedColumn(words.slice(0, at).join(' ')) === 'task' ? listedColumn(words.slice(at).join(' ')) : undefined,
  );
  return listedColumn(heading) ?? afterTask.find((role) => role && role !== 'task');
}

/** Each language lists a column's plainest headings first. */
const RANKS = new Map(
  WORDS.toReversed()
    .flatMap((words) => Object.values(words.columns))
    .flatMap((names) => names.map((name, rank) => [headingKey(name), rank])),
);
export const columnRank = (heading: string): number => RANKS.get(headingKey(heading.split(/[(/]/)[0] ?? '')) ?? 0;

const UNDECIDED = new Set(WORDS.flatMap((words) => words.undecided).map(headingKey));
const NOTHING = new Set(WORDS.flatMap((words) => words.nothing).map(headingKey));

/** The minutes say that there is no owner or deadline yet. */
export function isUndecided(text: string): boolean {
  // Na is also a name.
  return (
    /^[-–—?]*\.?$/.test(text.normalize('NFKC').trim()) || (UNDECIDED.has(headingKey(text)) && text.trim() !== 'Na')
  );
}

/** The minutes say that a section has nothing in it. */
export function isNothing(text: string): boolean {
  return (
    isUndecided(text) || NOTHING.has(headingKey(text)) || /^(?:none|no action items?)\b.{0,20}$/i.test(text.trim())
  );
}
