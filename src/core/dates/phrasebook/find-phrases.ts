import { onFirstUse } from '../../languages/codes.ts';
import { fold } from '../../languages/letters.ts';
import { PHRASEBOOKS, type Translated } from '../../languages/subjects/phrases.ts';
import { matchesOf } from '../../spans.ts';
import { type ValueInText, wholePhrase } from '../rules.ts';
import { entriesOf } from './entries.ts';
import { toSource } from './parts.ts';

export type Topic = 'dates' | 'days' | 'times';
/** With `doubtful`, the words may well mean something else. */
export type DoubtfulValue<Value> = ValueInText<Value> & { doubtful?: boolean };

const searches = onFirstUse((language: Translated) => ({
  entries: onFirstUse((topic: Topic) => entriesOf(PHRASEBOOKS[language][topic], language, 'g')),
  doubtful: wholePhrase(toSource(PHRASEBOOKS[language].doubtful ?? '', language)),
}));

function* matchesIn(folded: string, language: Translated, topic: Topic): Generator<DoubtfulValue<string>> {
  const { entries, doubtful } = searches(language);
  for (const { pattern, english } of entries(topic)) {
    for (const match of matchesOf(pattern, folded)) {
      const [value, words] = [english(match), match[0].trim()];
      const start = match.index + match[0].indexOf(words);
      if (value) yield { start, end: start + words.length, value, doubtful: doubtful.test(words) };
    }
  }
}

/** Phrases on one topic in running text, in English. Of two that overlap, the first and longest stays. */
export function findPhrases(text: string, languages: Translated[], topic: Topic): DoubtfulValue<string>[] {
  const found = languages.flatMap((language) => [...matchesIn(fold(text), language, topic)]);
  const kept: DoubtfulValue<string>[] = [];
  for (const phrase of found.sort((a, b) => a.start - b.start || b.end - a.end))
    if (phrase.start >= (kept.at(-1)?.end ?? 0)) kept.push(phrase);
  return kept;
}
