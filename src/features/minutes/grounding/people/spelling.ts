import { doubleMetaphone } from 'double-metaphone';
import { distance } from 'fastest-levenshtein';
import { foldText } from '../../../../core/text.ts';
import type { Passage } from '../source/passages.ts';
import { maxBy } from '../text/collections.ts';
import { LATIN } from '../text/script.ts';
import { isOrdinaryWord } from './lexicon.ts';

/** Words of the note that may be a name which it got wrong. */
interface Heard {
  heard: string;
  passage: Passage;
  /** One word that has a capital inside a sentence, or is in no dictionary. */
  unusual: boolean;
}

interface Sought {
  term: string;
  /** Where the note has the subject of the claim. */
  context: Passage[];
  /** The draft has it as somebody who speaks or acts. Invented people must not pass for "own" or "fine". */
  isPerson: boolean;
  inGlossary: boolean;
}

const WORD = new RegExp(`[${LATIN}]+(?:'[a-z]+)?`, 'g');
/** "Nethermind" may come out as "nether mind", and "Lodestar" as "load a star". */
const MOST_WORDS = 3;
/** Two letters are initials, which sound like anything. */
const SHORTEST = 3;
/** How alike they must be where the words are either unusual or beside the claim's subject, and where they are both. */
const ALIKE = 0.8;
const ALIKE_WITH_BOTH_SIGNS = { person: 0.72, other: 0.6 };
/** Products have made-up names, which come out far worse than people's: "Teku" as "Teco", "Reth" as "Russ". */
const PRODUCT_ALLOWANCE = 0.1;
const GLOSSARY_ALLOWANCE = 0.1;

const lettersOf = (text: string): string => foldText(text).replace(/'s$|\P{L}/gu, '');
const likeness = (a: string, b: string): number => 1 - distance(a, b) / Math.max(a.length, b.length);

/** From 0 to 1: half for the letters that two words share, and half for the sounds. */
function resemblance(term: string, sounds: string[], heard: string): number {
  const spelt = likeness(term, heard);
  if (spelt < 0.25) return 0;
  const sounded = Math.max(...doubleMetaphone(heard).flatMap((own) => sounds.map((sound) => likeness(sound, own))));
  return sounded < 0.6 ? 0 : (spelt + sounded) / 2;
}

export class Mishearings {
  readonly #unusual = new Map<string, Heard>();
  readonly #unlisted = new Map<string, boolean>();

  constructor(passages: readonly Passage[]) {
    for (const passage of passages)
      for (const { 0: heard, index } of passage.frame.matchAll(WORD))
        if (!this.#unusual.has(heard) && this.#isUnusual(heard, index))
          this.#unusual.set(heard, { heard, passage, unusual: true });
  }

  /** The note's words that sound most like the term, if any come close. */
  find({ term, context, isPerson, inGlossary }: Sought): Heard | undefined {
    const letters = lettersOf(term);
    if (letters.length < SHORTEST) return undefined;
    const withBothSigns = ALIKE_WITH_BOTH_SIGNS[isPerson ? 'person' : 'other'];
    const sounds = doubleMetaphone(letters);
    const runs = context.flatMap((passage) => this.#runsIn(passage));
    const near = new Set(runs.filter(({ unusual }) => unusual || !isPerson || inGlossary));
    const [best, margin] = maxBy([...near, ...this.#unusual.values()], (candidate) => {
      if (Math.abs(candidate.heard.length - letters.length) > MOST_WORDS) return -1;
      const needed = candidate.unusual && near.has(candidate) ? withBothSigns : ALIKE;
      const allowance =
        (inGlossary ? GLOSSARY_ALLOWANCE : 0) + (candidate.unusual && !isPerson ? PRODUCT_ALLOWANCE : 0);
      return resemblance(letters, sounds, lettersOf(candidate.heard)) - needed + allowance;
    });
    return margin >= 0 ? best : undefined;
  }

  #isUnusual(word: string, offset: number): boolean {
    if (word.length < 3 || /'(?!s$)|^I'/.test(word)) return false;
    const lower = word.toLowerCase();
    if (!this.#unlisted.has(lower)) this.#unlisted.set(lower, !isOrdinaryWord(lower.replace(/'s$/, '')));
    return (offset > 0 && lower !== word) || this.#unlisted.get(lower) === true;
  }

  #runsIn(passage: Passage): Heard[] {
    const words = [...passage.frame.matchAll(WORD)];
    return words
      .flatMap((first, index) =>
        words.slice(index, index + MOST_WORDS).map((last) => ({
          heard: passage.text.slice(first.index, last.index + last[0].length),
          passage,
          unusual: last === first && this.#isUnusual(first[0], first.index),
        })),
      )
      .filter(({ heard }) => !/[\d.,?!;:]/.test(heard));
  }
}
