import { foldText } from '../../../core/text.ts';
import { withoutAside } from '../draft/actions/parts.ts';

/** How names are compared. None of this ties a name to a person: it only finds whom to ask about. */

/** "@Mina (she/her)" and "mina" are one name. */
export const nameKey = (name: string): string => foldText(withoutAside(name) || name).replace(/^@/, '');

/** Directories label a speaker "Lindqvist, Tom". */
export const givenNameFirst = (name: string): string => name.replace(/^([^,]+), ?([^,]+)$/, '$2 $1');

const wordsOf = (name: string): string[] => nameKey(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

function covers(short: string, long: string, same: (word: string, other: string) => boolean): boolean {
  const [few, many] = [wordsOf(short), wordsOf(long)];
  return few.length > 0 && few.every((word) => many.some((other) => same(word, other)));
}

/** "Tom" is part of "Tom Lindqvist". */
export const isPartOf = (short: string, long: string): boolean => covers(short, long, (word, other) => word === other);

/** Scripts without spaces run a family name into the given name, or into an honorific. */
const startsAlike = (word: string, other: string): boolean =>
  word.startsWith(other) || other.startsWith(word) || (/^\p{Lo}{2}/u.test(word) && other.includes(word.slice(0, 2)));

/** "Tom L.", "Dan" and "Lindqvist, Tom" may be Tom Lindqvist or Daniel; Tom Becker is not. */
export const resembles = (one: string, other: string): boolean =>
  covers(one, other, startsAlike) || covers(other, one, startsAlike);

/** "Speaker 2", "Speaker B", and what note takers write for a voice that they do not know. */
const PLACEHOLDER = /\p{N}|(?:^|[ _]|\p{Lo})[A-Z]$|^(?:[Uu]nknown|[Ss]peaker|[Gg]uest|Them|Others?)\b/u;

/** It means someone else in each meeting. */
export const isPlaceholder = (name: string): boolean => PLACEHOLDER.test(name);
