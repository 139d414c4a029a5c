import { detectLanguage } from '../../../core/languages/index.ts';
import { foldText } from '../../../core/text.ts';
import type { Transcript } from '../transcript/index.ts';
import { type JudgedClaim, judgeClaim } from './checks/judge.ts';
import { notChecked } from './checks/not-checked.ts';
import { examine, type Problem } from './checks/subject.ts';
import { readClaims } from './draft/claims.ts';
import type { CheckedClaim, CheckOptions, GroundingReport, Spelling } from './results.ts';
import { secondReading } from './second-reading/index.ts';
import { verifyQuotes } from './second-reading/verify-quotes.ts';
import { Meeting } from './source/meeting.ts';
import { linesOf } from './source/passages.ts';
import { readSentence } from './source/sentence.ts';
import { rulesForSentence, rulesOf } from './text/rules.ts';
import { normalise } from './text/script.ts';
import { groupRepeats, warningOf } from './warnings.ts';

/** Checks a draft, from one sentence to whole Markdown minutes, against the note that it was written from. */
export function checkGrounding(transcript: Transcript, draft: string, options: CheckOptions = {}): GroundingReport {
  const { title = '', glossary = [], quotes = [] } = options;
  const meeting = Meeting.of(transcript);
  const claims = readClaims(draft, transcript.speakers, meeting.rules);
  // Headings are left out, since a template's are often in another language.
  const rules = rulesOf(detectLanguage(claims.map(({ text }) => text).join('\n'), meeting.rules.language));
  const subjects = claims.map((claim) => examine(claim, rules, meeting));
  const { quoted, warnings: badQuotes } = verifyQuotes(quotes, subjects, meeting);
  const carried = (options.carried ?? [])
    .map(normalise)
    .map((item) => readSentence(item, rulesForSentence(item, rules), meeting.directory, meeting.date));
  const figures = subjects.flatMap(({ reading }) => reading.figures).filter(({ weak }) => !weak);
  const judged = subjects.map((subject) => judgeClaim(subject, meeting, { glossary, carried, figures }));
  const spellings = onceForEachTerm(judged.flatMap((one) => one.spellings));
  // A misheard name is recognised beside one claim's passage, and is then known in all of them.
  const isMisheard = ({ kind, unsupported }: Problem): boolean =>
    kind === 'unknown_name' && spellings.some(({ term }) => term === unsupported);
  for (const one of judged)
    one.problems = one.problems.filter((problem) => !isMisheard(problem) && !isFromTitle(problem, title));
  const warnings = judged.flatMap(({ subject: { claim }, problems }) =>
    problems.map((problem) => warningOf(problem, claim.written, claim.line, meeting)),
  );
  return {
    warnings: groupRepeats([...warnings, ...badQuotes].sort((a, b) => a.draft_line - b.draft_line)),
    spellings,
    not_checked: notChecked(rules, meeting),
    ...secondReading(judged, quoted, meeting),
    claims: judged.flatMap(checkedClaim),
  };
}

const inWords = (text: string): string =>
  ` ${foldText(text)
    .match(/\p{L}+|\d+/gu)
    ?.join(' ')} `;

function isFromTitle({ kind, unsupported }: Problem, title: string): boolean {
  return kind.startsWith('unknown_') && inWords(title).includes(inWords(unsupported));
}

function onceForEachTerm(spellings: Spelling[]): Spelling[] {
  return [...new Map(spellings.map((spelling) => [foldText(spelling.term), spelling])).values()];
}

function checkedClaim({ subject: { claim }, problems, support, carried }: JudgedClaim): CheckedClaim[] {
  if (claim.section === 'title' && problems.length === 0) return [];
  const status = problems.length > 0 ? 'warning' : support.length > 0 || carried ? 'backed' : 'unmatched';
  return [{ claim: claim.written, draft_line: claim.line, status, source_lines: linesOf(support) }];
}
