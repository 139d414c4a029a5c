import type { RootContent } from 'mdast';
import { readActions } from '../../draft/action-items.ts';
import { readBullet } from '../../draft/actions/bullet.ts';
import { isRemark, People } from '../../draft/actions/parts.ts';
import { headingsOf } from '../../draft/actions/table.ts';
import { lineOf, parseMarkdown } from '../../draft/markdown.ts';
import { columnRole } from '../../draft/vocabulary.ts';
import { CITATION } from './citations.ts';
import { type DraftLine, LONGEST_CLAIM } from './lines.ts';

export interface Task {
  task?: string;
  owner?: string | null;
}

const LABELS = /\p{L}+(?= ?:)|\p{L}+ \p{L}+(?= ?:)/gu;

const hasOwnerLabel = (text: string): boolean => (text.match(LABELS) ?? []).some((label) => namesOwner(label));
const namesOwner = (label: string): boolean =>
  [label, label.split(' ').at(-1) ?? ''].some((words) => columnRole(words) === 'owner');

/** "Owner: Tom" or "Due: Friday" under an action item. */
export function isDetail({ text }: DraftLine): boolean {
  const label = /^([^:]{1,30}):/.exec(text)?.[1] ?? '';
  return ['owner', 'due'].includes(columnRole(label) ?? '') || (isRemark(label) && !label.includes(' '));
}

/** The action items by their lines, from the reader that the preview and the hand-off use. */
export function readTasks(draft: string, lines: DraftLine[], speakers: readonly string[]): Map<number, Task> {
  const holdsTasks = (block: RootContent): boolean => {
    const { section } = lines.find(({ line, section }) => line >= lineOf(block) && section !== 'title') ?? {};
    const hasOwners = block.type === 'table' && headingsOf(block).some((heading) => columnRole(heading) === 'owner');
    const isSectionHeading = block.type === 'heading' && !lines.some(({ line }) => line === lineOf(block));
    return section === 'actions' ? !isSectionHeading : hasOwners && (section === 'other' || section === 'summary');
  };
  const mayHoldTasks = lines.some(({ section, cells }) => section === 'actions' || cells);
  const blocks = mayHoldTasks ? parseMarkdown(draft).children.filter(holdsTasks) : [];
  const tasks = new Map<number, Task>(readActions(blocks, speakers).map((action) => [action.line, action]));
  // Running text and single sentences hold tasks too: "Send the quote. Owner: Tom."
  const people = new People(speakers);
  for (const written of lines) {
    const { line, section, text, cells } = written;
    if (tasks.has(line) || cells || text.length > LONGEST_CLAIM || (isDetail(written) && tasks.size > 0)) continue;
    if (section === 'actions' || hasOwnerLabel(text)) tasks.set(line, readBullet(text.replace(CITATION, ''), people));
  }
  return tasks;
}
