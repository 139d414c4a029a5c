import { detectLanguage, LANGUAGES, type Language } from '../../../../core/languages/index.ts';
import { CLAIM_CUES, type ClaimCues } from '../../../../core/languages/subjects/claim-cues.ts';
import { NAME_RULES, type NameRules } from '../../../../core/languages/subjects/names.ts';
import { PEOPLE_CUES, type PeopleCues } from '../../../../core/languages/subjects/people-cues.ts';
import { SPEECH_CUES, type SpeechCues } from '../../../../core/languages/subjects/speech-cues.ts';
import { after, before } from '../../../../core/spans.ts';
import { HAS_CJK } from './script.ts';

type Cues = SpeechCues & PeopleCues & ClaimCues;
type Cue = keyof Cues;

/** All that the checker knows of one language. */
export interface Rules extends Partial<Cues> {
  /** Undefined for a language that there are no rules for. */
  language: Language | undefined;
  names?: NameRules;
  /** The rules suffice to judge who is to do what, and what a figure is said of. */
  thorough: boolean;
}

const NO_RULES: Rules = { language: undefined, thorough: false };
const RULES = new Map<Language | undefined, Rules>(
  LANGUAGES.map((language) => [
    language,
    {
      ...SPEECH_CUES[language],
      ...PEOPLE_CUES[language],
      ...CLAIM_CUES[language],
      language,
      names: NAME_RULES[language],
      thorough: language in PEOPLE_CUES,
    },
  ]),
);
/** Fewer letters than this do not tell one language in Latin letters from another. */
const TELLS_LANGUAGE = 40;
const CHARACTERS_A_WORD = 3;

export const rulesOf = (language: Language | undefined): Rules => RULES.get(language) ?? NO_RULES;

/** The rules for a sentence: those of the text around it, unless it is plainly in another language. */
export function rulesForSentence(text: string, around: Rules): Rules {
  if (!around.language) return around;
  // A Japanese name or date does not make an English sentence Japanese.
  const mostlyLatin =
    !around.names && (text.match(/[A-Za-z]+/g)?.length ?? 0) * CHARACTERS_A_WORD >= text.replace(/[ -~]/g, '').length;
  if (HAS_CJK.test(text) && !mostlyLatin) {
    // Product names in Latin letters do not make a Japanese sentence English.
    const telling = around.names ? text.replace(/[A-Za-z]+/g, '') : text;
    return rulesOf(detectLanguage(telling, around.language) ?? around.language);
  }
  const likely = around.names ? 'en' : around.language;
  return rulesOf(text.length < TELLS_LANGUAGE ? likely : (detectLanguage(text, likely) ?? likely));
}

/** A sentence, as cues need it. `frame` is its text with the figures blanked. */
interface Cued {
  frame: string;
  rules: Rules;
}

export function says({ frame, rules }: Cued, cue: Cue): boolean {
  return rules[cue]?.test(frame) ?? false;
}

export function saysBefore({ frame, rules }: Cued, cue: Cue, at: number): boolean {
  return rules[cue]?.test(before(frame, at)) ?? false;
}

export function saysAfter({ frame, rules }: Cued, cue: Cue, at: number): boolean {
  return rules[cue]?.test(after(frame, at, 50)) ?? false;
}
