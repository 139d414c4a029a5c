import type { Transcript } from '../transcript/index.ts';
import { checkCitations } from './checks/citations.ts';
import { checkFigures } from './checks/figures.ts';
import { checkNames } from './checks/names.ts';
import { checkOwners } from './checks/owners.ts';
import { examine, type Problem } from './checks/subject.ts';
import { checkSubstance } from './checks/substance.ts';
import { readClaims } from './draft/claims.ts';
import type { CheckOptions, GroundingReport } from './results.ts';
import { Meeting } from './source/meeting.ts';
import { linesOf } from './source/passages.ts';

const CHECKS = [checkNames, checkFigures, checkOwners, checkSubstance];
const NEAREST_SHOWN = 3;
/** The share of a claim's meaning that a passage must hold to be shown as its source. */
const SHOWN_AS_SOURCE = 0.3;

/** Checks a draft, from one sentence to whole Markdown minutes, against the note that it was written from. */
export function checkGrounding(transcript: Transcript, draft: string, _options: CheckOptions = {}): GroundingReport {
  const meeting = Meeting.of(transcript);
  const report: GroundingReport = {
    warnings: [],
    spellings: [],
    not_checked: [],
    review: [],
    uncovered: [],
    evidence: [],
    claims: [],
  };
  for (const claim of readClaims(draft)) {
    const subject = examine(claim, meeting);
    const findings = CHECKS.map((check) => check(subject, meeting));
    const support = findings.flatMap((finding) => finding.support);
    const cited = checkCitations(subject, support, meeting);
    const problems = withoutEchoes([...findings, cited].flatMap((finding) => finding.problems));
    const place = { claim: claim.written, draft_line: claim.line };
    for (const { nearest, ...problem } of problems) {
      const lines = [...new Set(nearest)].slice(0, NEAREST_SHOWN).map((passage) => meeting.quote(passage));
      report.warnings.push({ ...place, ...problem, key: `${problem.kind}:${problem.unsupported}`, nearest: lines });
    }
    if (claim.section === 'title' && problems.length === 0) continue;
    if (support.length === 0 && subject.best && subject.found >= SHOWN_AS_SOURCE) support.push(subject.best);
    const lines = linesOf([...support, ...cited.support]);
    const status = problems.length > 0 ? 'warning' : lines.length > 0 ? 'backed' : 'unmatched';
    report.claims.push({ ...place, status, source_lines: lines });
    const item = claim.section === 'decisions' ? 'decision' : claim.section === 'actions' ? 'action' : 'statement';
    const said = support.slice(0, NEAREST_SHOWN).map((passage) => ({ ...meeting.quote(passage), time: null }));
    if (report.evidence.at(-1)?.draft_line === claim.line) continue;
    report.evidence.push({ draft_line: claim.line, item, basis: said.length > 0 ? 'passage' : 'none', said });
    const passages = said.map(({ line, text }) => ({ from_line: line, to_line: line, text }));
    if (item !== 'statement') report.review.push({ draft_line: claim.line, passages });
  }
  return report;
}

/** An unknown "Speaker 3" is not also an unknown 3, and one figure gets one warning. */
function withoutEchoes(problems: Problem[]): Problem[] {
  const echoes = (earlier: Problem, { unsupported }: Problem): boolean =>
    earlier.kind === 'unknown_name' ? earlier.unsupported.includes(unsupported) : earlier.unsupported === unsupported;
  return problems.filter((problem, index) => !problems.slice(0, index).some((earlier) => echoes(earlier, problem)));
}
