import { indexEntry, ownerShelf, wordGrams } from '../../../core/search/grams.ts';
import { searchable } from '../../../core/search/terms.ts';
import { foldText } from '../../../core/text.ts';
import type { TaskRow } from '../schema.ts';

/** Each block of ids has a shelf in the index, so a search reads one at a time and stops when its page is full. */
export const BLOCK_SIZE = 2048;

// Folded text holds no control characters, so nothing typed can pass for one of these marks.
export const projectTerm = (name: string): string => `\x01${foldText(name)}\x01`;
export const tagTerm = (name: string): string => `\x02${foldText(name.replace(/^[#@]/, ''))}\x02`;
export const facet = (value: string): string => `\x03${value}`;

/** What the `search` column holds: the words for a query, then the exact project and tags for a filter. */
export function searchText({ title, notes, project, tags }: TaskRow): string {
  const words = searchable([title, notes, project, ...(tags ?? []).map((tag) => `#${tag}`)].join(' '));
  return [words, ...(project ? [projectTerm(project)] : []), ...(tags ?? []).map(tagTerm)].join(' ');
}

export function taskEntry(row: Pick<TaskRow, 'userId' | 'id' | 'search' | 'status' | 'priority'>): string {
  const shelf = `${ownerShelf(row.userId)}${Math.floor(row.id / BLOCK_SIZE)}/`;
  return indexEntry(shelf, [...wordGrams(row.search), facet(row.status), facet(row.priority)]);
}
