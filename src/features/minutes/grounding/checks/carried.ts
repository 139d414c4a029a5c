import { foldText } from '../../../../core/text.ts';
import { agrees } from '../figures/agree.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Reading } from '../source/sentence.ts';
import { amountSaid, amountShared } from '../text/terms.ts';
import type { Problem, Subject } from './subject.ts';

/** The share of the shorter one's words that a claim and an open item must have in common. */
const SAME_ITEM = 0.6;

const keysOf = ({ terms }: Reading): Set<string> => new Set(terms.map(({ key }) => key));

/** The open item of an earlier meeting that the claim repeats. */
export function carriedItemOf({ reading }: Subject, carried: readonly Reading[]): Reading | undefined {
  const own = keysOf(reading);
  return carried.find((item) => {
    const [keys, shared] = [keysOf(item), amountShared(own, keysOf(item))];
    const [least = 0, most = 0] = [amountSaid(own), amountSaid(keys)].sort((a, b) => a - b);
    return shared > 0 && shared >= least * SAME_ITEM && shared >= most / 4;
  });
}

/** The item backs its own words, owner and date. Another owner or date must still come from this meeting. */
export function isBackedBy(item: Reading, { kind, unsupported }: Problem, subject: Subject, meeting: Meeting): boolean {
  if (kind === 'not_discussed' || kind === 'not_decided') return true;
  const figure = subject.reading.figures.find(({ text }) => text === unsupported);
  if (figure) return kind !== 'superseded' && item.figures.some((said) => agrees(figure, said, meeting.date));
  return foldText(item.written).includes(foldText(unsupported));
}
