import { LANGUAGES, type Language, onFirstUse } from '../languages/codes.ts';
import { CONTENT_WORDS } from '../languages/subjects/content-words.ts';
import { foldText } from '../text.ts';

const PHRASE_OR_WORD = /["“„«][^"“”«»]+["“”»]|\S+/g;
const AROUND_A_WORD = /^[¿(]+|['’]s$|[?？!.,;:)]+$/g;
/** "IT" and "US" are subjects. */
const CAPITALS = /^\p{Lu}{2}/u;

const askingWordsOf = onFirstUse((language: Language) => {
  const { stopwords, askingWords = '' } = CONTENT_WORDS[language];
  return new Set(foldText(`${stopwords} ${askingWords}`).split(/\s+/));
});

/**
 * What a question is about: "What did we decide about the venue, and did it change?" is a search for "venue".
 * Words are only left out, so nothing is lost that the whole question would find. Any other query stays as it is.
 */
export function subjectOf(query: string): string {
  if (!/[?？]$/.test(query.trimEnd())) return query;
  const words = (query.match(PHRASE_OR_WORD) ?? []).map((word) => word.replace(AROUND_A_WORD, '')).filter(Boolean);
  // The question is in the language that accounts for most of its words.
  const [subject = []] = LANGUAGES.map((language) =>
    words.filter((word) => CAPITALS.test(word) || !askingWordsOf(language).has(foldText(word))),
  ).sort((one, other) => one.length - other.length);
  return subject.join(' ') || query;
}
