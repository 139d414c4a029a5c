import type { Figure } from '../figures/types.ts';
import type { GlossaryEntry, Spelling } from '../results.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Reading } from '../source/sentence.ts';
import { withoutEchoes } from '../warnings.ts';
import { carriedItemOf, isBackedBy } from './carried.ts';
import { checkCitations } from './citations.ts';
import { checkFigures } from './figures.ts';
import { checkNames } from './names.ts';
import { checkOwners } from './owners.ts';
import type { Findings, Subject } from './subject.ts';
import { checkSubstance } from './substance.ts';

export interface JudgedClaim extends Findings {
  subject: Subject;
  spellings: Spelling[];
  /** It repeats an open item of an earlier meeting. */
  carried: boolean;
}

/** What a claim is judged against, besides the note. */
interface Surroundings {
  glossary: readonly GlossaryEntry[];
  carried: readonly Reading[];
  /** Those of the whole draft. */
  figures: Figure[];
}

/** The share of a claim's meaning that a passage must hold to be shown as its source. */
const SHOWN_AS_SOURCE = 0.3;

export function judgeClaim(
  subject: Subject,
  meeting: Meeting,
  { glossary, carried, figures }: Surroundings,
): JudgedClaim {
  const names = checkNames(subject, meeting, glossary);
  const findings = [
    names,
    checkFigures(subject, figures, meeting),
    checkOwners(subject, meeting),
    checkSubstance(subject, meeting),
  ];
  const found = findings.flatMap(({ support }) => support);
  const cited = checkCitations(subject, found, meeting);
  const support = [...new Set([...cited.support, ...found])];
  if (support.length === 0 && subject.best && subject.found >= SHOWN_AS_SOURCE) support.push(subject.best);
  const item = carriedItemOf(subject, carried);
  const problems = withoutEchoes([...findings, cited].flatMap((finding) => finding.problems)).filter(
    (problem) => !item || !isBackedBy(item, problem, subject, meeting),
  );
  return { subject, problems, support, spellings: names.spellings, carried: item !== undefined };
}
