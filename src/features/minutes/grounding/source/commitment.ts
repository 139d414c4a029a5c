import type { Figure } from '../figures/types.ts';
import type { Person } from '../people/person.ts';
import { mayBe } from '../people/voices.ts';
import { before, type Span, within } from '../text/patterns.ts';
import type { Passage } from './passages.ts';

/** Something that is to be done, and who took it on. */
export interface Commitment {
  /** `needed`: somebody said that it must be done. `unowned`: the note says that nobody has it. */
  how: 'volunteered' | 'asked' | 'assigned' | 'declined' | 'needed' | 'unowned';
  /** Empty where nobody has it, and where the note does not say who is speaking. */
  owners: Person[];
  /** The sentence that names the task, then any answer. */
  passages: Passage[];
  /** The part of the first sentence that is about this task. */
  span: Span;
  keys: Set<string>;
  dates: Figure[];
  /** A later commitment that gave the task to somebody else. */
  replacedBy?: Commitment;
}

export function isTaken({ how }: Commitment): boolean {
  return how === 'volunteered' || how === 'asked' || how === 'assigned';
}

export function ownedBy(people: Person[], commitment: Commitment): boolean {
  const { owners } = commitment;
  return (
    isTaken(commitment) &&
    (owners.length === 0 || owners.some((owner) => people.some((person) => mayBe(person, owner))))
  );
}

export function isDeadline({ kind, date, text }: Figure): boolean {
  return (
    (kind === 'date' || date?.relative === true) &&
    !/days$|^(?:last|yesterday|先[週月]|[昨去]|上个?[周月星]|지난|어제|작년)/i.test(text)
  );
}

/** "The Q4 forecast" and "the March invoices" are not due then. */
function namesThing(figure: Figure, { figures, text }: Passage): boolean {
  const stretch = figures.includes(figure) && !figure.date?.readings[0]?.day;
  return stretch && /\b(?:the|our|my|your) $/i.test(before(text, figure.start));
}

export function commit(
  how: Commitment['how'],
  owners: Person[],
  passage: Passage,
  span: Span,
  answer: Passage[] = [],
): Commitment {
  const own = passage.terms.filter((term) => within(term.at, span)).map((term) => term.key);
  const figures = [
    ...passage.figures.filter((figure) => within(figure.start, span)),
    ...(how === 'declined' ? [] : answer.flatMap((next) => next.figures)),
  ];
  const keys = new Set([...own, ...answer.flatMap((next) => [...next.keys])]);
  return {
    how,
    owners,
    passages: [passage, ...answer],
    span,
    keys,
    dates: figures.filter((figure) => isDeadline(figure) && !namesThing(figure, passage)),
  };
}
