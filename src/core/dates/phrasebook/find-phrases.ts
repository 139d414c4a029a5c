import { onFirstUse } from '../../languages/codes.ts';
import { fold } from '../../languages/letters.ts';
import { PHRASEBOOKS, type Translated } from '../../languages/subjects/phrases.ts';
import { spanOf } from '../../spans.ts';
import { type Found, whole } from '../rules.ts';
import { entriesOf } from './entries.ts';
import { toSource } from './parts.ts';

export type Topic = 'dates' | 'days' | 'times';
/** With `doubtful`, the words may well mean something else. */
export type Doubted<Value> = Found<Value> & { doubtful?: boolean };

const searches = onFirstUse((language: Translated) => ({
  entries: onFirstUse((topic: Topic) => entriesOf(PHRASEBOOKS[language][topic], language, 'g')),
  doubtful: whole(toSource(PHRASEBOOKS[language].doubtful ?? '', language)),
}));

/** A language's phrases on one topic in running text, in English. Of two that overlap, the first and longest stays. */
export function findPhrases(text: string, language: Translated, topic: Topic): Doubted<string>[] {
  const { entries, doubtful } = searches(language);
  const folded = fold(text);
  const found: Doubted<string>[] = [];
  for (const { pattern, english } of entries(topic)) {
    // Unlike `matchAll`, this does not copy the pattern for each sentence.
    for (let match = pattern.exec(folded); match; match = pattern.exec(folded)) {
      const [value, words] = [english(match), match[0].trim()];
      const start = spanOf(match).start + match[0].indexOf(words);
      if (value) found.push({ start, end: start + words.length, value, doubtful: doubtful.test(words) });
    }
  }
  const kept: Doubted<string>[] = [];
  for (const phrase of found.sort((a, b) => a.start - b.start || b.end - a.end))
    if (phrase.start >= (kept.at(-1)?.end ?? 0)) kept.push(phrase);
  return kept;
}
