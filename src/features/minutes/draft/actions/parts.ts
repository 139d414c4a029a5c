import { tryReadWhen } from '../../../../core/dates/index.ts';
import { ACTION_ITEM_WORDS, type ActionItemWords } from '../../../../core/languages/subjects/action-items.ts';
import { foldText } from '../../../../core/text.ts';
import { type ColumnRole, isUndecided } from '../vocabulary.ts';

/** What a row or a bullet says, as written. */
export type Fields = Partial<Record<ColumnRole, string>>;
export type Row = Fields & { line: number };

/** Minutes mix languages, so the words of all are understood at once. */
export const wordsFor = (kind: keyof ActionItemWords): string[] =>
  Object.values(ACTION_ITEM_WORDS).flatMap((words) => words[kind] ?? []);

/** Longest first, so that "due by" is not taken for "due". */
export const anyOf = (words: string[]): string => `(?:${words.toSorted((a, b) => b.length - a.length).join('|')})`;

/** [L12], (L12-L14) or 【L12, L20】. */
const CITATION = /\s?[[(\u3010]L ?\d[\dL,;\s\u3001\uff0c~–-]{0,200}[\])\u3011]/g;
/** Mina, O'Neil, J.P. or @mina. */
const NAME_WORD = String.raw`(?:\p{Lu}[\p{L}\p{M}'’.-]*|@[\p{L}\p{N}_.-]+)`;
/** Mina Okafor, Jan van Dijk, Design team, or a short name in a script without capitals. */
const NAME = new RegExp(
  String.raw`^(?:${NAME_WORD}(?: (?:${NAME_WORD}|${anyOf(wordsFor('nameLinks'))})){0,3}|\p{Lo}{1,5}(?: \p{Lo}{1,3})?)$`,
  'u',
);
/** "Mina, Tom", "Mina & Tom", "Mina/Tom", "Mina and Tom". */
const BETWEEN_NAMES = new RegExp(` ?[,;&+/\u3001\uff0c] ?| ${anyOf(wordsFor('nameLinks'))} `);
const DUE_LEAD = new RegExp(`^${anyOf(wordsFor('dueLeads'))} `, 'i');
const VAGUE_DUE = new RegExp(String.raw`^${anyOf(wordsFor('vagueDues'))}(?!\p{sc=Latin})`, 'iu');
/** 3/4 or 03.04.2027, which is a date even where its order is in doubt. */
const NUMERIC_DATE = /^\d{1,4}[./-]\d{1,2}(?:[./-]\d{0,4})?$/;
const [GROUPS, LABELS] = [new Set(wordsFor('groups')), new Set(wordsFor('labels'))];
export const SEPARATORS = String.raw`(\uff08,;\u3001\uff0c\uff1b|/—–`;
export const DUE_LEAD_WITHIN = new RegExp(String.raw`(?<=[\s(])${anyOf(wordsFor('dueLeads'))} `, 'gi');
const LOOSE_ENDS = new RegExp(String.raw`^[\s,;:|—–-]+|[\s${SEPARATORS}.\u3002-]{1,9}$`, 'g');

export const tidy = (part: string): string => part.replace(LOOSE_ENDS, '');

const LONGEST_PART = 80;

export const withoutCitations = (text: string): string => text.replace(CITATION, '').trim();
export const withoutDueLead = (text: string): string => text.replace(DUE_LEAD, '');
/** "Friday (tentative)", "Mina (design)". */
export const withoutAside = (text: string): string => text.replace(/[(\uff08].*/, '').trim();

/** Each name in "Mina & Tom (design)". */
export const namesIn = (owner: string): string[] => withoutAside(owner).split(BETWEEN_NAMES).filter(Boolean);
/** "Everyone", which includes whoever reads it. */
export const isGroup = (owner: string): boolean => GROUPS.has(owner.toLowerCase());

const REMARKS = new Set(wordsFor('remarks'));
/** A label or heading such as "Status" or "Date raised". */
export const isRemark = (label: string): boolean =>
  label
    .toLowerCase()
    .split(' ')
    .some((word) => REMARKS.has(word));

export function namesDay(text: string): boolean {
  const bare = withoutDueLead(withoutAside(text));
  return NUMERIC_DATE.test(bare) || tryReadWhen(bare, { now: '2001-01-01', timeZone: 'UTC' }) !== undefined;
}

export function isDeadline(text: string): boolean {
  return text.length <= LONGEST_PART && (namesDay(text) || VAGUE_DUE.test(withoutDueLead(text)) || isUndecided(text));
}

/** It has the shape of one or more names, which a short title has too. */
export function looksLikeOwner(text: string): boolean {
  if (text.length > LONGEST_PART || LABELS.has(text.toLowerCase())) return false;
  const names = withoutAside(text).split(/ ?[,;&+/\u3001\uff0c] ?/);
  return names.every((name) => NAME.test(name) || GROUPS.has(name.toLowerCase()));
}

/** Those who were at the meeting, by whom a name is told from a topic or a month. */
export class People {
  private readonly names: Set<string>;

  constructor(names: readonly string[]) {
    this.names = new Set(
      names.map((name) => foldText(withoutAside(name))).flatMap((name) => [name, ...name.split(' ')]),
    );
  }

  get areUnknown(): boolean {
    return this.names.size === 0;
  }

  /** Every name in the text is one of them. */
  include(text: string): boolean {
    const known = (name: string): boolean =>
      name.startsWith('@') || this.names.has(foldText(name)) || GROUPS.has(name.toLowerCase());
    const bare = withoutAside(text);
    return text.length <= LONGEST_PART && bare !== '' && (known(bare) || bare.split(BETWEEN_NAMES).every(known));
  }
}
