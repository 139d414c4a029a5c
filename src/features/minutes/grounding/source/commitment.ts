import { type Span, within } from '../../../../core/spans.ts';
import type { Figure } from '../figures/types.ts';
import type { Person } from '../people/person.ts';
import { mayBe } from '../people/voices.ts';
import { type Rules, saysBefore } from '../text/rules.ts';
import type { Passage } from './passages.ts';

/** Something that is to be done, and who took it on. */
export interface Commitment {
  /** `needed`: somebody said that it must be done. `unowned`: the note says that nobody has it. */
  how: 'volunteered' | 'asked' | 'assigned' | 'declined' | 'needed' | 'unowned';
  /** Empty where nobody has it, and where the note does not say who is speaking or who is spoken to. */
  owners: Person[];
  /** The sentence that names the task, then any answer. */
  passages: Passage[];
  /** The part of the first sentence that is about this task. */
  span: Span;
  keys: Set<string>;
  dates: Figure[];
  /** Those whom the same sentence gives something else. */
  besides?: Person[];
  /** A later commitment that gave the task to somebody else. */
  replacedBy?: Commitment;
}

export function isTaken({ how }: Commitment): boolean {
  return how === 'volunteered' || how === 'asked' || how === 'assigned';
}

/** Whether one of these people may be the one who is to do it. */
export function ownedBy(people: Person[], commitment: Commitment): boolean {
  const { how, owners, passages, besides = [] } = commitment;
  if (!isTaken(commitment)) return false;
  // An unnamed "you" may be anybody but the one who says it, and those spoken of in the same breath.
  if (owners.length === 0)
    return how !== 'asked' || ![passages[0]?.speaker as Person, ...besides].some((other) => people.includes(other));
  return owners.some((owner) => people.some((person) => mayBe(person, owner) || mayBe(owner, person)));
}

export function isDeadline({ kind, date, text }: Figure, { noDeadline }: Rules): boolean {
  return (kind === 'date' || date?.relative === true) && !noDeadline?.test(text);
}

export const hasDeadline = ({ figures, rules }: Passage): boolean => figures.some((said) => isDeadline(said, rules));

/** "The Q4 forecast" and "the March invoices" are not due then. */
function namesThing(figure: Figure, passage: Passage): boolean {
  const stretch = passage.figures.includes(figure) && !figure.date?.readings[0]?.day;
  return stretch && saysBefore(passage, 'article', figure.start);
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
    dates: figures.filter((figure) => isDeadline(figure, passage.rules) && !namesThing(figure, passage)),
  };
}
