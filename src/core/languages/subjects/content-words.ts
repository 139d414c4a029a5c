import type { InEveryLanguage } from '../codes.ts';
import { contentWords as de } from '../de/content-words.ts';
import { contentWords as en } from '../en/content-words.ts';
import { contentWords as es } from '../es/content-words.ts';
import { contentWords as fr } from '../fr/content-words.ts';
import { contentWords as ja } from '../ja/content-words.ts';
import { contentWords as ko } from '../ko/content-words.ts';
import { contentWords as pt } from '../pt/content-words.ts';
import { contentWords as zh } from '../zh/content-words.ts';

/** What tells the words that carry a sentence's subject from the rest. Lists are parted by white space. */
export interface ContentWords {
  /** Grammar, and the words with which minutes report speech. In a language without spaces, each is a pattern. */
  stopwords: string;
  /** Besides the stopwords, those with which a question asks what was decided, and whether that still holds. */
  askingWords?: string;
  /** Sounds and phrases that can be cut from speech without changing it. It needs the `g` flag. */
  fillers: RegExp;
  /** Words that are filler where commas set them off, as a pattern: "you know". */
  asides?: string;
  /** Particles and verb endings that are written as part of a word. */
  ending?: string;
  /** Irregular forms and everyday synonyms. Each line counts as its first word. */
  sameMeaning?: string;
}

export const CONTENT_WORDS: InEveryLanguage<ContentWords> = { en, ja, ko, zh, de, fr, es, pt };
