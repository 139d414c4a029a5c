import type { InSomeLanguages } from '../codes.ts';
import { names as ja } from '../ja/names.ts';
import { names as ko } from '../ko/names.ts';
import type { NameSpan } from '../name-shapes.ts';
import { names as zh } from '../zh/names.ts';

export { ENGLISH_NAMES } from '../en/names.ts';

/** How a language without capital letters tells names from words. */
export interface NameRules {
  /** The honorifics and ranks that follow a name, as a pattern. */
  title: string;
  /** What a recorder calls a speaker whose name it lacks, before their number, as a pattern. */
  speakerLabel: string;
  findTitled(text: string): NameSpan[];
  /** Names with or without a title. Bare names are told from words by their shape, which is less sure. */
  findAll(text: string): NameSpan[];
  /** The parts of a whole name by which somebody may be called. */
  shortForms(parts: string[]): string[];
}

export const NAME_RULES: InSomeLanguages<NameRules> = { ja, ko, zh };
