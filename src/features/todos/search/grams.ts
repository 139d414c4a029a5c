import { foldText } from '../../../core/text.ts';
import type { TaskRow } from '../schema.ts';

/**
 * The search index holds, for each task, the four characters that start at every position of every word.
 * That finds any substring in any script with a plain GIN index, where pg_trgm needs an extension and
 * three characters. Each gram is prefixed with its user and block of ids, so a search reads one small
 * block at a time and stops when its page is full.
 */

const GRAM_LENGTH = 4;
const MOST_QUERY_GRAMS = 12;
export const BLOCK_SIZE = 2048;

// Folded text holds no control characters, so nothing typed can pass for one of these marks.
export const projectTerm = (name: string): string => `\x01${foldText(name)}\x01`;
export const tagTerm = (name: string): string => `\x02${foldText(name.replace(/^[#@]/, ''))}\x02`;
export const BLOCK_MARK = '\x04';
const facet = (value: string): string => `\x03${value}`;

/** What the `search` column holds. */
export function searchText({ title, notes, project, tags }: TaskRow): string {
  return [foldText(title), notes && foldText(notes), project && projectTerm(project), ...(tags ?? []).map(tagTerm)]
    .filter(Boolean)
    .join(' ');
}

function gramsOf(word: string, tails: boolean): string[] {
  const characters = [...word];
  const starts = tails ? characters.length : Math.max(1, characters.length - GRAM_LENGTH + 1);
  return Array.from({ length: starts }, (_, start) => characters.slice(start, start + GRAM_LENGTH).join(''));
}

const lexeme = (prefix: string, gram: string): string => `'${prefix}${gram.replace(/['\\]/g, '$&$&')}'`;

/** Users who share a prefix only share index pages: every query also checks the owner. */
export const ownerPrefix = (userId: string): string => userId.slice(0, 4);

export function indexEntry(row: Pick<TaskRow, 'userId' | 'id' | 'search' | 'status' | 'priority'>): string {
  const prefix = `${ownerPrefix(row.userId)}${Math.floor(row.id / BLOCK_SIZE)}/`;
  const grams = new Set(row.search.split(' ').flatMap((word) => gramsOf(word, true)));
  return [...grams, facet(row.status), facet(row.priority)].map((gram) => lexeme(prefix, gram)).join(' ');
}

/** A tsquery for the tasks that may hold every term, with `BLOCK_MARK` where the block's prefix goes. */
export function indexQuery(terms: readonly string[], facets: readonly string[]): string {
  const words = terms.flatMap((term) => term.split(' ')).filter(Boolean);
  const perWord = Math.max(1, Math.floor(MOST_QUERY_GRAMS / Math.max(1, words.length)));
  const grams = words.flatMap((word) => {
    const all = gramsOf(word, false);
    // The end of a word tells more than its middle: invoice-2041.
    return all.length > perWord ? [...all.slice(0, perWord >> 1), ...all.slice(-Math.ceil(perWord / 2))] : all;
  });
  const wanted = grams.map((gram) => `${lexeme(BLOCK_MARK, gram)}${[...gram].length < GRAM_LENGTH ? ':*' : ''}`);
  return [...wanted, ...facets.map((value) => lexeme(BLOCK_MARK, facet(value)))].join(' & ');
}
