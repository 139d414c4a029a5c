import { clip } from '../../../../core/text.ts';
import type { Meeting } from '../source/meeting.ts';
import { linesOf, type Passage } from '../source/passages.ts';
import type { ActionFact, AmbiguityFlag, DecisionFact } from './results.ts';
import { type Candidate, wordsOf } from './shortlist.ts';

const MOST_OF_A_KIND = 5;
/** A flag only points at a fact or a line. */
const LONGEST_TEXT = 80;

function flag(kind: AmbiguityFlag['kind'], passages: Passage[], message: string, meeting: Meeting): AmbiguityFlag {
  const text = clip(wordsOf([passages[0]?.written ?? ''], meeting), LONGEST_TEXT);
  return { kind, text, message, lines: linesOf(passages) };
}

/** What was put off, and what was hedged in a listed fact or about an amount. Any other "maybe" is just speech. */
function hedges(listed: Set<Passage>, meeting: Meeting): AmbiguityFlag[] {
  return meeting.passages.flatMap((passage) => {
    const { frame, rules, figures } = passage;
    const matters = listed.has(passage) || figures.some(({ weak, kind }) => !weak && kind !== 'time');
    const hedge = rules.putsOff?.exec(frame) ?? (matters ? rules.hedges?.exec(frame) : null);
    return hedge ? flag('hedge', [passage], `"${hedge[0]}" leaves this unsettled.`, meeting) : [];
  });
}

function corrections(meeting: Meeting): AmbiguityFlag[] {
  const firsts = meeting.corrections.filter(({ to }, index) => meeting.corrections[index - 1]?.to !== to);
  const figures = firsts.map(({ from, to }) => {
    const message = `"${from.figure.text}" was later changed to "${to.figure.text}". Use the later one.`;
    return flag('corrected', [from.passage, to.passage], message, meeting);
  });
  const owners = meeting.commitments.flatMap(({ passages, replacedBy }) => {
    const message = `This later went to ${replacedBy?.owners[0]?.name ?? 'somebody else'}.`;
    return replacedBy ? flag('corrected', [...passages, ...replacedBy.passages], message, meeting) : [];
  });
  return [...figures, ...owners];
}

export function ambiguityFlags(
  decisions: Candidate<DecisionFact>[],
  actions: Candidate<ActionFact>[],
  meeting: Meeting,
): AmbiguityFlag[] {
  const gaps = (kind: AmbiguityFlag['kind'], field: keyof ActionFact, message: string): AmbiguityFlag[] =>
    actions.filter(({ fact }) => !fact[field]).map(({ passages }) => flag(kind, passages, message, meeting));
  return [
    hedges(new Set([...decisions, ...actions].flatMap(({ passages }) => passages)), meeting).slice(-MOST_OF_A_KIND),
    gaps('missing_owner', 'owner', 'No owner was named. Write TBD.'),
    gaps('missing_deadline', 'due_text', 'No deadline was given. Write TBD.'),
    corrections(meeting).slice(-MOST_OF_A_KIND),
  ]
    .flatMap((flags) => flags.slice(0, MOST_OF_A_KIND))
    .sort((a, b) => (a.lines[0] ?? 0) - (b.lines[0] ?? 0));
}
