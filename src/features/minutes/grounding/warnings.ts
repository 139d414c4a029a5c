import { foldText } from '../../../core/text.ts';
import type { Problem } from './checks/subject.ts';
import type { GroundingWarning } from './results.ts';
import type { Meeting } from './source/meeting.ts';

const NEAREST_SHOWN = 3;

/** An unknown "Speaker 3" is not also an unknown 3, and one figure gets one warning. */
export function withoutEchoes(problems: Problem[]): Problem[] {
  const echoes = (earlier: Problem, { unsupported }: Problem): boolean =>
    earlier.kind === 'unknown_name' ? earlier.unsupported.includes(unsupported) : earlier.unsupported === unsupported;
  return problems.filter((problem, index) => !problems.slice(0, index).some((earlier) => echoes(earlier, problem)));
}

/** What the note lacks is one fault wherever it stands. A wrong owner or a misplaced figure is one for each passage. */
function keyOf({ kind, unsupported, nearest }: Problem): string {
  const aboutPassage = /^(?:wrong|misplaced)_|^bad_citation/.test(kind);
  return [kind, foldText(unsupported).slice(0, 120), ...(aboutPassage ? [nearest[0]?.lines[0] ?? 0] : [])].join(':');
}

export function warningOf(problem: Problem, claim: string, line: number, meeting: Meeting): GroundingWarning {
  const { kind, unsupported, message } = problem;
  const nearest = [...new Set(problem.nearest)].slice(0, NEAREST_SHOWN).map((passage) => meeting.quote(passage));
  return { kind, key: keyOf(problem), claim, draft_line: line, unsupported, message, nearest };
}

/** One warning for each fault, at the first line that has it. */
export function groupRepeats(warnings: GroundingWarning[]): GroundingWarning[] {
  const firsts = new Map<string, GroundingWarning>();
  for (const warning of warnings) {
    const first = firsts.get(warning.key);
    if (!first) firsts.set(warning.key, warning);
    else if (warning.draft_line !== first.draft_line)
      first.also_lines = [...new Set([...(first.also_lines ?? []), warning.draft_line])];
  }
  return [...firsts.values()];
}
