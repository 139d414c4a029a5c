import { type Column, type SQL, sql } from 'drizzle-orm';
import { joinIdentifiers } from '../identifiers.ts';
import { foldText } from '../text.ts';

/** "42.000" and "1 250 000". Other numbers with points may be versions or addresses, and stay as they are. */
const ROUND_THOUSANDS = /(?<=\d)[. ](?=(?:\d{3}[. ]){0,3}000(?!\d))/g;
const QUOTED = /["“„«「]([^"“”«»「」]+)["“”»」]/;
/** In "PR no. 625" and "PR # 625", which is no word to look for. */
const NUMBER_WORD = /(?<=\p{L} )(?:no\. ?|# )(?=\d)/gu;
/** "PR 625" is one term, since two letters are part of nearly any text. "QA 2027" stays two. */
const SHORT_LABEL = /(?<![^ ])([a-z]{2}) (?:#|(?!(?:19|20)\d\d\b)(?=\d{3}))(?=\d+(?![^ ]))/g;

/** The form in which text is stored for search: folded, and with one spelling for each identifier and number. */
export const searchable = (text: string): string => joinIdentifiers(foldText(text)).replace(ROUND_THOUSANDS, '');

/** A query's words and quoted phrases. A text matches when it holds every one of them, in any order. */
export function searchTerms(query: string): string[] {
  const parts = foldText(query).split(QUOTED);
  const wordsOf = (part: string): string[] => part.replace(NUMBER_WORD, '').replace(SHORT_LABEL, '$1').split(' ');
  const terms = parts.flatMap((part, index) => (index % 2 ? part : wordsOf(part)));
  return [...new Set(terms.map(searchable))].filter(Boolean);
}

/** A word may be part of a longer one, but "art show" is not in "start showing". Postgres reads this pattern alike. */
function phrasePattern(term: string): string | undefined {
  return /^[a-z].* /.test(term) ? `(?<![a-z])${term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}` : undefined;
}

/** Whether `searchable` text holds a term. */
export function holdsTerm(text: string, term: string): boolean {
  if (!text.includes(term)) return false;
  const phrase = phrasePattern(term);
  return !phrase || new RegExp(phrase).test(text);
}

/** `holdsTerm`, for a column of `searchable` text. */
export function columnHolds(column: Column | SQL, term: string): SQL {
  const anywhere = sql`${column} like ${`%${term.replace(/[\\%_]/g, '\\$&')}%`}`;
  const phrase = phrasePattern(term);
  return phrase ? sql`(${anywhere} and ${column} ~ ${phrase})` : sql`(${anywhere})`;
}

export function matchesTerms(text: string, terms: readonly string[]): boolean {
  const searched = searchable(text);
  return terms.every((term) => holdsTerm(searched, term));
}
