import { spanOf, within } from '../../../../core/spans.ts';
import { sectionNamed } from '../draft/sections.ts';
import type { Commitment } from '../source/commitment.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import { maxBy } from '../text/collections.ts';
import { says } from '../text/rules.ts';
import { amountSaid } from '../text/terms.ts';

const TASK_WEIGHTS: Record<Commitment['how'], number> = {
  assigned: 1.5,
  asked: 1,
  unowned: 0.8,
  volunteered: 0.6,
  needed: 0.6,
  declined: 0,
};
const WITH_DEADLINE = 1;
const WITH_AMOUNT = 0.5;
const AT_THE_START = 0.15;
const FROM_THE_CHAIR = 2;
const DECIDED = 1.2;
const PROPOSED = 0.6;
/** A sentence of fewer words of content says too little to be worth an item. */
const FULL_SENTENCE = 3;
const weights = new WeakMap<Meeting, number[]>();

export function soundsDecided(passage: Passage): number {
  if (passage.question || says(passage, 'putsOff') || says(passage, 'nobodyYet')) return 0;
  const listed = passage.heading && sectionNamed(passage.heading.text) === 'decisions';
  return listed || says(passage, 'decides') ? DECIDED : says(passage, 'proposes') ? PROPOSED : 0;
}

function soundsPromised({ how, dates, replacedBy }: Commitment): number {
  return replacedBy || how === 'declined' ? 0 : TASK_WEIGHTS[how] + (dates.length > 0 ? WITH_DEADLINE : 0);
}

/** A greeting or a turn to the next topic, with little else in the sentence. */
function runsMeeting(passage: Passage): boolean {
  const { rules, frame, terms } = passage;
  if (!rules.housekeeping?.test(frame)) return false;
  const cues = [...frame.matchAll(new RegExp(rules.housekeeping, `g${rules.housekeeping.flags}`))].map(spanOf);
  const rest = terms.filter(({ at }) => !cues.some((cue) => within(at, cue))).map(({ key }) => key);
  return amountSaid(rest) < (says(passage, 'decides') ? 1 : FULL_SENTENCE);
}

/** Whoever says most as the meeting opens and closes. */
function chairOf({ passages }: Meeting): Passage['speaker'] {
  const edge = Math.ceil(passages.length / 20);
  const speakers = [...passages.slice(0, edge), ...passages.slice(-edge)].map(({ speaker }) => speaker);
  return maxBy(new Set(speakers), (one) => speakers.filter((speaker) => speaker === one).length)[0];
}

function weigh(meeting: Meeting): number[] {
  const chair = chairOf(meeting);
  return meeting.passages.map((passage) => {
    const { kind, index, speaker, figures, keys } = passage;
    if (kind === 'header' || kind === 'heading') return 0;
    const tasks = meeting.commitmentsIn([passage]).filter(({ passages }) => passages[0] === passage);
    if (runsMeeting(passage) && !tasks.some(({ dates }) => dates.length > 0)) return 0;
    const cue = Math.max(soundsDecided(passage), ...tasks.map(soundsPromised));
    const amount = cue > 0 && figures.some(({ unit }) => unit) ? WITH_AMOUNT : 0;
    const content = Math.min(1, (amountSaid(keys) + 1) / (FULL_SENTENCE + 1));
    const share = index / meeting.passages.length;
    const lateness = AT_THE_START + (1 - AT_THE_START) * share ** 2;
    return (cue + amount) * content * lateness * (speaker === chair ? FROM_THE_CHAIR : 1);
  });
}

/**
 * For each sentence, how much it sounds like something that minutes record; 0 for most. Matters are settled late more
 * often than early, and by the chair more often than by others.
 */
export function weightsOf(meeting: Meeting): readonly number[] {
  const known = weights.get(meeting) ?? weigh(meeting);
  weights.set(meeting, known);
  return known;
}
