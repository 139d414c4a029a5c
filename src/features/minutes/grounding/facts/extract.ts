import type { Transcript } from '../../transcript/index.ts';
import type { ActionFact, AmbiguityFlag, DecisionFact, NoteFacts, Participant } from '../results.ts';
import { DECIDES, HEDGES, NOBODY_YET, PUTS_OFF } from '../source/cues.ts';
import { Meeting } from '../source/meeting.ts';
import { linesOf, type Passage } from '../source/passages.ts';
import { antecedent, dayOf, findActions } from './actions.ts';

/** What a note says about who, when and how much, and what it leaves unclear. Decisions and actions are candidates. */
export function extractFacts(transcript: Transcript): NoteFacts {
  const meeting = Meeting.of(transcript);
  const said = meeting.passages.filter(({ kind }) => kind !== 'header');
  const figures = said.flatMap(({ figures, lines: [line = 1] }) => figures.map((figure) => ({ figure, line })));
  const actions = findActions(meeting);
  return {
    meeting_date: meeting.date,
    participants: participantsOf(transcript, meeting),
    dates: figures
      .filter(({ figure }) => figure.kind === 'date' || figure.date?.relative)
      .map(({ figure, line }) => ({ text: figure.text, date: dayOf(figure, meeting.date), line })),
    amounts: figures
      .filter(({ figure }) => figure.kind === 'number' && !figure.weak && !figure.version && !figure.date?.relative)
      .map(({ figure: { text, values, unit }, line }) => ({ text, value: values[0] ?? 0, unit: unit ?? null, line })),
    decisions: said.flatMap((passage) => decisionIn(passage, meeting) ?? []),
    actions,
    ambiguity_flags: [...hedges(said), ...gaps(actions), ...corrections(meeting)].sort(
      (a, b) => (a.lines[0] ?? 0) - (b.lines[0] ?? 0),
    ),
  };
}

function participantsOf({ turns }: Transcript, { cast }: Meeting): Participant[] {
  const counts = new Map<unknown, number>();
  for (const { speaker } of turns) counts.set(cast.named(speaker), (counts.get(cast.named(speaker)) ?? 0) + 1);
  return cast.people
    .filter(({ standing }) => standing !== 'mentioned')
    .map((person) => ({ name: person.name, aliases: person.initials, turns: counts.get(person) ?? 0 }));
}

function decisionIn(passage: Passage, meeting: Meeting): DecisionFact | undefined {
  const { frame, heading, kind } = passage;
  const listed = heading && /^(?:decisions?|決定事項|결정 ?사항|决议)/i.test(heading.text);
  if (
    kind === 'heading' ||
    !(listed || DECIDES.test(frame)) ||
    passage.question ||
    PUTS_OFF.test(frame) ||
    NOBODY_YET.test(frame)
  )
    return undefined;
  const context = passage.keys.size <= 1 && passage.figures.length === 0 ? antecedent(passage, meeting) : undefined;
  const next = meeting.passages[passage.index + 1];
  if (context && next?.turn === passage.turn && DECIDES.test(next.frame)) return undefined;
  if (context && DECIDES.test(context.frame) && !context.question) return undefined;
  const decided = context ? [context, passage] : [passage];
  const amended = decided.flatMap(({ figures }) =>
    figures.flatMap((figure) => meeting.correctionOf.get(figure)?.to.passage ?? []),
  );
  const passages = [...new Set([...decided, ...amended])];
  return {
    text: passages.map(({ written }) => written).join(' '),
    speaker: passage.speaker?.name ?? null,
    lines: linesOf(passages),
  };
}

function hedges(passages: Passage[]): AmbiguityFlag[] {
  return passages.flatMap(({ frame, written: text, lines, keys, figures }) => {
    const hedge = PUTS_OFF.exec(frame) ?? (keys.size + figures.length > 0 ? HEDGES.exec(frame) : null);
    const message = `"${hedge?.[0]}" leaves this uncertain. Do not write it down as settled.`;
    return hedge ? [{ kind: 'hedge' as const, text, message, lines }] : [];
  });
}

function gaps(actions: ActionFact[]): AmbiguityFlag[] {
  return actions.flatMap(({ text, lines, owner, due_text }): AmbiguityFlag[] => [
    ...(owner ? [] : [{ kind: 'missing_owner' as const, text, lines, message: 'The note names no owner. Write TBD.' }]),
    ...(due_text
      ? []
      : [{ kind: 'missing_deadline' as const, text, lines, message: 'The note gives no deadline. Write TBD.' }]),
  ]);
}

function corrections(meeting: Meeting): AmbiguityFlag[] {
  const flag = (passages: Passage[], message: string): AmbiguityFlag => ({
    kind: 'corrected',
    text: passages[0]?.written ?? '',
    message,
    lines: linesOf(passages),
  });
  const firsts = meeting.corrections.filter(({ to }, index) => meeting.corrections[index - 1]?.to !== to);
  return [
    ...firsts.map(({ from, to }) =>
      flag(
        [from.passage, to.passage],
        `"${from.figure.text}" was later changed to "${to.figure.text}". Use the later one.`,
      ),
    ),
    ...meeting.commitments.flatMap(({ passages, replacedBy }) =>
      replacedBy
        ? [
            flag(
              [...passages, ...replacedBy.passages],
              `This later went to ${replacedBy.owners[0]?.name ?? 'somebody else'}.`,
            ),
          ]
        : [],
    ),
  ];
}
