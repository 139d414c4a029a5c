import type { NameSpan } from '../../../../core/languages/name-shapes.ts';
import { NAME_RULES } from '../../../../core/languages/subjects/names.ts';
import type { Rules } from '../text/rules.ts';

/** A label or a title keeps the language of the program or the person it came from, whatever the sentence's is. */
const EVERY = Object.values(NAME_RULES);
export const TITLE = `(?:${EVERY.map(({ title }) => title).join('|')})`;
export const TITLE_AFTER = new RegExp(`^ ?${TITLE}`);
export const SPEAKER_LABEL = `(?:${EVERY.map(({ speakerLabel }) => speakerLabel).join('|')})`;

export function findTitledNames(text: string, { names }: Rules): NameSpan[] {
  return names?.findTitled(text) ?? [];
}
