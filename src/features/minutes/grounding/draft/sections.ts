import { CLAIM_CUES } from '../../../../core/languages/subjects/claim-cues.ts';
import { isNothing, type SectionRole, sectionRole } from '../../draft/vocabulary.ts';

export type Section = SectionRole | 'title' | 'absent' | 'other';

const LONGEST_HEADING = 60;
/** Minutes mix languages, so the headings and owners of all are understood at once. */
const CUES = Object.values(CLAIM_CUES);

export function sectionNamed(text: string): Section | undefined {
  if (text.length > LONGEST_HEADING) return undefined;
  const bare = text.replace(/^\P{L}+|\P{L}+$/gu, '');
  return CUES.some(({ absentHeading }) => absentHeading.test(bare)) ? 'absent' : sectionRole(text);
}

/** "Decision" or "Topic". */
export function isNumberedByWriter(word: string): boolean {
  return sectionRole(word) !== undefined || CUES.some(({ agendaItem }) => agendaItem?.test(word));
}

/** "TBD", "None" or "everyone". */
export function isNobody(text: string): boolean {
  return isNothing(text) || CUES.some(({ nobody }) => nobody.test(text.replace(/\p{P}+$/u, '')));
}
