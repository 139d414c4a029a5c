import { type SQL, sql } from 'drizzle-orm';
import { customType } from 'drizzle-orm/pg-core';

/**
 * The index of tasks and meetings holds the few characters that start at every position of every word: its grams.
 * They find any part of a word in any script with a plain GIN index, where pg_trgm needs three characters. Each gram
 * begins with its shelf, which names the owner, so that a search reads nothing of other people's.
 * The index only narrows: `columnHolds` decides.
 */

export const gramsColumn = customType<{ data: string }>({ dataType: () => 'tsvector' });

const LETTERS = 6;
/** Chinese, Japanese and Korean characters tell far more each. */
const IDEOGRAPHS = 2;
const FIRST_IDEOGRAPH = '\u2e80';
const MOST_QUERY_GRAMS = 12;
// Searchable text holds no control characters, so nothing typed can pass for this.
const SHELF_MARK = '\x04';

/** Users who share this only share index pages: every query also checks the owner. */
export const OWNER_DIGITS = 4;
export const ownerShelf = (userId: string): string => userId.slice(0, OWNER_DIGITS);

const fullLength = (gram: string): number => (gram < FIRST_IDEOGRAPH ? LETTERS : IDEOGRAPHS);
const isFull = (gram: string): boolean => [...gram].length === fullLength(gram);

function gramsOf(word: string): string[] {
  const characters = [...word];
  return characters.map((first, start) => characters.slice(start, start + fullLength(first)).join(''));
}

export const wordGrams = (text: string): string[] => [...new Set(text.split(' '))].flatMap(gramsOf);

/** Where two words meet. A long text holds every common word, so only these narrow a search for a phrase. */
export function pairGrams(text: string): string[] {
  const words = text.split(' ');
  return words.slice(1).map((word, at) => {
    const [end] = /[a-z]{1,5}$|.$/u.exec(words[at] as string) ?? [];
    return ` ${end} ${[...word].slice(0, 4).join('')}`;
  });
}

const lexeme = (shelf: string, gram: string): string => `'${shelf}${gram.replace(/['\\]/g, '$&$&')}'`;

/** What a `gramsColumn` holds. */
export const indexEntry = (shelf: string, grams: Iterable<string>): string =>
  [...new Set(grams)].map((gram) => lexeme(shelf, gram)).join(' ');

function wantedGrams(terms: readonly string[]): string[] {
  const all = terms.flatMap((term) => term.split(' '));
  // A lone letter begins a great many grams, and rules out next to nothing.
  const telling = all.filter((word) => !/^[a-z]$/.test(word));
  const words = telling.length > 0 ? telling : all;
  const perWord = Math.max(2, Math.floor(MOST_QUERY_GRAMS / words.length));
  return words.flatMap((word) => {
    const grams = gramsOf(word).filter((gram, start) => start === 0 || isFull(gram));
    // The end of a word tells more than its middle: invoice2041.
    return grams.length > perWord ? [...grams.slice(0, perWord >> 1), ...grams.slice(-Math.ceil(perWord / 2))] : grams;
  });
}

interface Wanted {
  terms: readonly string[];
  /** Grams, other than those of the terms' words, that an entry must have or have the beginning of. */
  also: readonly string[];
  /** A gram that makes an entry match whatever is wanted. */
  orElse?: string;
}

/** A tsquery for the entries of one shelf that may hold what is wanted, which must not be nothing. */
export function gramQuery(shelf: SQL, { terms, also, orElse }: Wanted): SQL {
  const all = [
    ...wantedGrams(terms).map((gram) => `${lexeme(SHELF_MARK, gram)}${isFull(gram) ? '' : ':*'}`),
    ...also.map((gram) => `${lexeme(SHELF_MARK, gram)}:*`),
  ].join(' & ');
  const query = orElse ? `${all} | ${lexeme(SHELF_MARK, orElse)}` : all;
  return sql`(select replace(${query}, ${SHELF_MARK}, ${shelf})::tsquery)`;
}
