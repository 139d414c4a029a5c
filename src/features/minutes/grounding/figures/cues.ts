import { type Language, onFirstUse } from '../../../../core/languages/codes.ts';
import { foldPattern, languagesIn, WORD_EDGE } from '../../../../core/languages/letters.ts';
import {
  FIGURE_WORDS,
  type FigureCues,
  type FigureWords,
  type Unit,
} from '../../../../core/languages/subjects/figures.ts';

/** What every language writes alike. */
const SYMBOLS: FigureWords = {
  units: {
    percent: '%',
    USD: '\\$|usd',
    EUR: '€|eur',
    GBP: '£|gbp',
    JPY: 'jpy',
    KRW: '₩|krw',
    CNY: 'cny',
    CHF: 'chf',
    BRL: 'brl',
    GB: 'gb',
    MB: 'mb',
    TB: 'tb',
  },
  idioms: {},
  range: '-+|[–—~\\u301c]',
  cents: '¢',
};

/** Patterns, and what each stands for. */
interface Choice<Meaning> {
  pattern: RegExp;
  meaningOf(match: RegExpExecArray): Meaning | undefined;
}

/** The words around figures in the languages of one sentence, as patterns for folded text. */
interface Cues {
  /** Whether the text after a number starts with a cue, and with how many characters. */
  follows(cue: keyof FigureCues, right: string): string | undefined;
  precedes(cue: keyof FigureCues, left: string): boolean;
  /** Whether the gap between two numbers is just that cue. */
  fills(cue: keyof FigureCues, gap: string): boolean;
  /** Undefined where no language has words for the cue. */
  occurs(cue: keyof FigureCues, text: string): boolean | undefined;
  unit: Choice<Unit | 'tenths'>;
  counter: Choice<string>;
  idiom: Choice<FigureWords['idioms'][string]>;
}

function choice<Meaning>(
  options: [pattern: string, meaning: Meaning][],
  wrap: (groups: string) => RegExp,
): Choice<Meaning> {
  return {
    pattern: wrap(`(?:${options.map(([pattern]) => `(${foldPattern(pattern)})`).join('|') || '(?!)'})${WORD_EDGE}`),
    meaningOf: (match) => options[match.slice(1).findIndex(Boolean)]?.[1],
  };
}

const cuesOf = onFirstUse((codes: string): Cues => {
  const all = [...codes.split(',').map((code) => FIGURE_WORDS[code as Language]), SYMBOLS];
  const source = (cue: keyof FigureCues): string => foldPattern(all.flatMap((words) => words[cue] ?? []).join('|'));
  const placed = (place: (words: string) => string): ((cue: keyof FigureCues) => RegExp) =>
    onFirstUse((cue: keyof FigureCues) => new RegExp(place(`(?:${source(cue) || '(?!)'})`)));
  const atStart = placed((words) => `^ ?${words}${WORD_EDGE}`);
  const atEnd = placed((words) => `${WORD_EDGE}${words} $`);
  const alone = placed((words) => `^ ?${words} ?$`);
  const inside = placed((words) => `${WORD_EDGE}${words}${WORD_EDGE}`);
  const known = onFirstUse((cue: keyof FigureCues) => source(cue) !== '');
  const byMeaning = <Meaning extends string>(table: Partial<Record<Meaning, string>> = {}): [string, Meaning][] =>
    Object.entries<string | undefined>(table).flatMap(([meaning, pattern]) =>
      pattern ? [[pattern, meaning as Meaning]] : [],
    );
  const afterNumber = (groups: string): RegExp =>
    new RegExp(`^[ -]?(?:(?:${source('beforeUnit') || '(?!)'}) ?)?${groups}`);
  return {
    follows: (cue, right) => atStart(cue).exec(right)?.[0],
    precedes: (cue, left) => atEnd(cue).test(left),
    fills: (cue, gap) => alone(cue).test(gap),
    occurs: (cue, text) => (known(cue) ? inside(cue).test(text) : undefined),
    unit: choice(
      all.flatMap(({ units, tenths }) => byMeaning({ ...units, tenths })),
      afterNumber,
    ),
    counter: choice(
      all.flatMap(({ counters }) => byMeaning(counters)),
      afterNumber,
    ),
    idiom: choice(
      all.flatMap(({ idioms }) => Object.entries(idioms)),
      (groups) => new RegExp(`${WORD_EDGE}${groups}`, 'g'),
    ),
  };
});

/** One sentence, as the readers of figures need it. */
export interface Sentence {
  /** With what has been read already blanked out. */
  text: string;
  /** The same, through `fold`. */
  folded: string;
  language: Language;
  cues: Cues;
  /** The meeting's day, if the note gives it. */
  today: string | null;
}

export function cuesFor(text: string, language: Language): Cues {
  return cuesOf(languagesIn(text, language).join());
}
