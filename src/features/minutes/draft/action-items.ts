import type { ListItem, RootContent, Table } from 'mdast';
import { lineOf, textOf } from './markdown.ts';
import { type ColumnRole, columnRole, isNothing, isUndecided } from './vocabulary.ts';

export interface DraftAction {
  task: string;
  /** Null where the minutes leave it open. */
  owner: string | null;
  /** As written. */
  due: string | null;
  line: number;
}

type Fields = Partial<Record<ColumnRole, string>>;

const CITATION = /\s?\[L\d[\dL,;\s–-]*\]/g;
const FIELD =
  /(?:^|[\s(（,;、，；|/—–])(task|owner|assignee|due(?: date)?|deadline|タスク|担当者?|期限|담당자?|기한|任务|负责人|截止(?:日期|时间)?) ?[:：]/gi;
const NAME = String.raw`\p{Lu}[\p{L}'’.-]*(?: \p{Lu}[\p{L}'’.-]*){0,2}`;
const OWNER_FIRST = new RegExp(
  String.raw`^(?:(${NAME}|\p{Lo}[\p{Lo} ]{1,7})(?:：|: )|\[(${NAME})\] |(${NAME}) (?:will|to) )(.+)$`,
  'u',
);

export const withoutCitations = (text: string): string => text.replace(CITATION, '').trim();

/** The rows of an action table, or the bullets that stand in for one. */
export function readActions(body: RootContent[]): DraftAction[] {
  return body
    .flatMap((node) => {
      if (node.type === 'table') return tableRows(node);
      return node.type === 'list' ? node.children.flatMap(bulletRows) : [];
    })
    .filter(({ task = '' }) => !isNothing(task))
    .map(({ task = '', owner = '', due = '', line }) => ({
      task,
      owner: isUndecided(owner) ? null : owner,
      due: isUndecided(due) ? null : due,
      line,
    }));
}

export function tableRows(table: Table): (Fields & { line: number })[] {
  const [head, ...rows] = table.children;
  const headings = (head?.children ?? []).map(textOf);
  const roles = headings.map(columnRole);
  // In a template with columns of its own, the task is the first one that is not a row number.
  if (!roles.includes('task'))
    roles[headings.findIndex((name, at) => !roles[at] && !/^(?:#|no\.?|id)?$/i.test(name))] = 'task';
  return rows.map((row) => {
    const fields: Fields = {};
    roles.forEach((role, at) => {
      const cell = row.children[at];
      if (role) fields[role] ??= cell ? withoutCitations(textOf(cell)) : '';
    });
    return { ...fields, line: lineOf(row) };
  });
}

function bulletRows(item: ListItem): (Fields & { line: number })[] {
  const own = withoutCitations(
    item.children.flatMap((child) => (child.type === 'list' ? [] : textOf(child))).join(' '),
  );
  const nested = item.children.flatMap((child) => (child.type === 'list' ? child.children : []));
  const details = nested.map((child) => withoutCitations(textOf(child))).filter((text) => text.search(FIELD) === 0);
  // A bullet that is only a name groups that person's tasks.
  if (nested.length > 0 && details.length === 0 && new RegExp(`^${NAME}:?$`, 'u').test(own)) {
    return nested.flatMap(bulletRows).map((row) => ({ ...row, owner: row.owner ?? own.replace(/:$/, '') }));
  }
  return [{ ...readBullet([own, ...details].join(', ')), line: lineOf(item) }];
}

function readBullet(text: string): Fields {
  const tidy = (part: string): string => part.replace(/^\s+|[\s(（,;、，；|/—–.。-]{1,9}$/g, '');
  const [lead = '', ...labelled] = text.split(FIELD);
  const fields: Fields = {};
  for (let at = 0; at < labelled.length; at += 2) {
    const value = tidy(labelled[at + 1] ?? '');
    fields[columnRole(labelled[at] ?? '') ?? 'task'] = /[(（]/.test(value) ? value : value.replace(/[)）]$/, '');
  }
  return { ...readUnlabelled(tidy(lead)), ...fields };
}

function readUnlabelled(text: string): Fields {
  const bare = (due: string | undefined): string | undefined => due?.replace(/^(?:due|by) /i, '');
  const cells = text.split(/ [—–|/-] /);
  if (cells.length === 3) return { task: cells[0], owner: cells[1], due: bare(cells[2]) };
  const bracket = /^(.+?) ?[(（]([^(),、，]{1,40})[,、，] ?([^()（）]{1,40})[)）]$/.exec(text);
  if (bracket) return { task: bracket[1], owner: bracket[2], due: bare(bracket[3]) };

  // "by" also means "by 10%" and "by email", so the words stay in the task and must look like a day.
  const due =
    /\b(?:by|due(?: on)?) ((?:\d{4}-|\d{1,2}(?:st|nd|rd|th)? \p{Lu}|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z.]* \d|\w+day|tomorrow|next |(?:the )?end of )[^()]{0,30})\)?$/u.exec(
      text,
    )?.[1];
  const owned = OWNER_FIRST.exec(text);
  // "Talk to legal" has the shape of "Mina to call", so such a task keeps all its words.
  const named = owned?.[1] ?? owned?.[2];
  return { task: named ? owned?.[4] : text, owner: named ?? (text.includes(' will ') ? owned?.[3] : undefined), due };
}
