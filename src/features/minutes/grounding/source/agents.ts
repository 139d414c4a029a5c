import { after, type Span } from '../../../../core/spans.ts';
import type { Mention } from '../people/person.ts';
import { saysAfter, saysBefore } from '../text/rules.ts';
import { WIDE_STOP } from '../text/script.ts';
import type { Reading } from './sentence.ts';

/** People who act together: "Mina and Tom". */
export interface Party extends Span {
  members: Mention[];
}

const TO_SENTENCE_END = new RegExp(`^.*?(?:[${WIDE_STOP}.]|$)`);

export function partiesIn({ text, mentions, rules }: Reading): Party[] {
  const parties: Party[] = [];
  for (const mention of mentions) {
    const last = parties.at(-1);
    // In "Thanks Mina, Tom will do it" the comma joins nobody.
    const gap = last ? text.slice(last.end, mention.start) : '';
    const listed = !/^, ?(?:the )?$/.test(gap) || /^(?:,| and | &| ?\)| ?\||\.?$)/.test(after(text, mention.end));
    if (last && rules.joins?.test(gap) && listed) [last.end, last.members] = [mention.end, [...last.members, mention]];
    else parties.push({ start: mention.start, end: mention.end, members: [mention] });
  }
  return parties;
}

/** Whether the sentence gives this party something to do. */
export function isTasked(reading: Reading, party: Party): boolean {
  if (saysBefore(reading, 'givenTo', party.start)) return true;
  // "Send it to Tom to review" and "a call with Tom will help" give Tom nothing.
  if (!saysAfter(reading, 'willAct', party.end) || saysBefore(reading, 'objectBefore', party.start)) return false;
  // Where a report and a task begin alike, the end of the sentence tells them apart.
  const clause = TO_SENTENCE_END.exec(reading.frame.slice(party.end))?.[0] ?? '';
  return !reading.rules.reported?.test(clause.replace(/ ?\([^()]*\)/g, ''));
}

/** Cuts a sentence with several actors so that each has their own part. `starts` are in order. */
export function shares({ text, breaks }: Reading, starts: number[]): Span[] {
  const cuts = starts.map((start, index) =>
    index === 0 ? 0 : (breaks.findLast((at) => at <= start && at > (starts[index - 1] ?? 0)) ?? start),
  );
  return cuts.map((start, index) => ({ start, end: cuts[index + 1] ?? text.length }));
}
