import type { ListItem, RootContent } from 'mdast';
import { readBullet, startsWithLabel } from './actions/bullet.ts';
import {
  type Fields,
  isRemark,
  looksLikeOwner,
  namesDay,
  People,
  type Row,
  withoutCitations,
} from './actions/parts.ts';
import { headingsOf, tableRows } from './actions/table.ts';
import { isBoldLine, leavesOf, lineOf, type Section, textOf } from './markdown.ts';
import { columnRole, isNothing, isUndecided, sectionRole } from './vocabulary.ts';

export interface DraftAction {
  task: string;
  /** Null where the minutes leave it open. */
  owner: string | null;
  /** As written. */
  due: string | null;
  line: number;
}

/** The action section, under any of its names, or one with a table of owners and deadlines. */
export function holdsActions({ heading, body }: Section): boolean {
  const hasOwnerAndDue = (node: RootContent): boolean =>
    node.type === 'table' &&
    (['owner', 'due'] as const).every((role) => headingsOf(node).map(columnRole).includes(role));
  return sectionRole(heading) === 'actions' || body.some(hasOwnerAndDue);
}

/** The action items of a draft, as the checker, the preview and the hand-off all see them. */
export function actionItemsOf(sections: Section[], speakers: readonly string[] = []): DraftAction[] {
  const attendees = sections
    .filter(({ heading }) => sectionRole(heading) === 'attendees')
    .flatMap(({ body }) => body.flatMap(leavesOf))
    .flatMap((leaf) => (leaf.type === 'tableRow' ? leaf.children.slice(0, 1) : leaf))
    .flatMap((node) => textOf(node).split(/[,;\u3001\uff0c] ?| [—–-] .*/))
    .filter((name) => looksLikeOwner(name) && !isNothing(name));
  return sections.filter(holdsActions).flatMap(({ body }) => readActions(body, [...speakers, ...attendees]));
}

/** The rows of an action table, or the bullets that stand in for one. `names` are those who were at the meeting. */
export function readActions(body: RootContent[], names: readonly string[] = []): DraftAction[] {
  const people = new People(names);
  let group: Fields = {};
  return body
    .flatMap((node) => {
      const text = node.type === 'heading' || node.type === 'paragraph' ? textOf(node) : '';
      if (node.type === 'heading' || isBoldLine(node) || text.endsWith(':'))
        group = { owner: groupOwner(text, people) };
      if (node.type === 'table') return tableRows(node).map((row) => inheriting(row, group));
      return node.type === 'list' ? node.children.flatMap((item) => bulletRows(item, group, people)) : [];
    })
    .filter(({ task = '' }) => !isNothing(task))
    .map(({ task = '', owner = '', due = '', line }) => ({
      task,
      owner: isUndecided(owner) ? null : owner,
      due: isUndecided(due) ? null : due,
      line,
    }));
}

const inheriting = (row: Row, { owner, due }: Fields): Row => ({
  ...row,
  owner: row.owner ?? owner,
  due: row.due ?? due,
});

/** A heading or a parent bullet is a person or a topic. One word, such as Website, is a topic unless they were there. */
function groupOwner(text: string, people: People): string | undefined {
  const name = text.replace(/[:\uff1a]$/, '');
  return people.include(name) || (people.areUnknown && looksLikeOwner(name)) ? name : undefined;
}

function bulletRows(item: ListItem, parent: Fields, people: People): Row[] {
  const ownText = (bullet: ListItem): string =>
    withoutCitations(bullet.children.flatMap((child) => (child.type === 'list' ? [] : textOf(child))).join(' '));
  const nested = item.children.flatMap((child) => (child.type === 'list' ? child.children : []));
  const detailIn = (child: ListItem): Fields | undefined => {
    const said = ownText(child);
    if (isRemark(/^([^:\uff1a ]{1,20})[:\uff1a]/.exec(said)?.[1] ?? '')) return {};
    if (child.children.length === 1 && people.include(said)) return { owner: said };
    if (child.children.length === 1 && namesDay(said)) return { due: said };
    const { task, ...labelled } = startsWithLabel(said) ? readBullet(said, people) : { task: said };
    return task || !said ? undefined : Object.fromEntries(Object.entries(labelled).filter(([, value]) => value));
  };
  const [text, details] = [ownText(item), nested.map(detailIn)];
  const children = nested.filter((_, index) => !details[index]);
  const owner = children.length > 0 ? groupOwner(text, people) : undefined;
  const own: Fields = owner ? { owner } : Object.assign(readBullet(text, people), ...details);
  const row = inheriting({ ...own, line: lineOf(item) }, parent);
  const below = children.flatMap((child) => bulletRows(child, row, people));
  const isOnlyHeading =
    children.length > 0 &&
    (own.owner ?? own.due) === undefined &&
    (looksLikeOwner(text) ||
      /[:\uff1a]$/.test(text) ||
      item.children.some(isBoldLine) ||
      below.some((child) => child.owner !== row.owner));
  return isOnlyHeading ? below : [row, ...below];
}
