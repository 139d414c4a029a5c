import type { Meeting } from './meeting.ts';
import { around, type Passage } from './passages.ts';

/** The sentence that a bare "I'll do it" or "Agreed" refers to. */
export function antecedent(passage: Passage, meeting: Meeting): Passage | undefined {
  const earlier = around(meeting.passages, passage, 4, 0).filter(
    ({ index, kind }) => index < passage.index && kind !== 'header',
  );
  return earlier.findLast((said) => {
    const declines = meeting
      .commitmentsIn([said])
      .some(({ how, passages }) => how === 'declined' && passages[0] !== said);
    return (said.keys.size >= 2 || (said.keys.size === 1 && (said.question || said.figures.length > 0))) && !declines;
  });
}
