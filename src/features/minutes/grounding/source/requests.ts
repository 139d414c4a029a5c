import { type Span, within } from '../../../../core/spans.ts';
import type { Mention, Person } from '../people/person.ts';
import { isAddress, mayBe } from '../people/voices.ts';
import { says, saysAfter, saysBefore } from '../text/rules.ts';
import { type Commitment, commit, hasDeadline } from './commitment.ts';
import { around, type Passage } from './passages.ts';

const ANSWER_WITHIN = 6;

/** The words before "you" may be this many characters: "As the designer, um, you'll draw it." */
const BEFORE_YOU = 20;

/** A chair names a participant or their role, and goes on with "you". */
export function isTurnedTo(request: Passage, { start, end, people: [person] }: Mention): boolean {
  const gap = (request.rules.asks?.exec(request.frame)?.index ?? -1) - end;
  if (gap < 0 || gap > BEFORE_YOU || person?.standing !== 'speaker') return false;
  return person.anonymous || saysBefore(request, 'turnsTo', start);
}

/** Who a request is put to: a name in it, or one called just before it. */
function addressees(request: Passage, span: Span, passages: readonly Passage[]): Person[] {
  const others = (passage: Passage): Mention[] =>
    passage.mentions.filter(({ people }) => !people.some((person) => person === request.speaker));
  const named = others(request).filter((mention) => within(mention.start, span));
  const called = named.filter((mention) => isAddress(request, mention));
  if (called.length > 0) return called.flatMap((mention) => mention.people);
  if (request.rules.objectAfter) {
    const subject = named.find(({ end }) => !saysAfter(request, 'objectAfter', end));
    if (subject) return subject.people;
  }
  const role = named.findLast((mention) => isTurnedTo(request, mention));
  if (role) return role.people;
  const previous = passages[request.index - 1];
  const earlier = previous?.turn === request.turn && !says(previous, 'thanks') ? others(previous) : [];
  const calledBefore = earlier.filter((mention) => isAddress(previous as Passage, mention));
  return calledBefore.length > 0 ? calledBefore.flatMap((mention) => mention.people) : askerOf(request, passages);
}

/** The first "you" after "What should I do?" is whoever asked. */
function askerOf(request: Passage, passages: readonly Passage[]): Person[] {
  const last = around(passages, request, 2, 0).findLast(
    (said) => said.index < request.index && (says(said, 'asksForTask') || says(said, 'asks')),
  );
  return last?.speaker && last.speaker !== request.speaker && says(last, 'asksForTask') ? [last.speaker] : [];
}

/** "Sam, the press release?" is a request when Sam promises, and "Sam, call them." when Sam agrees. */
export function callsOn(passage: Passage, passages: readonly Passage[]): boolean {
  const answer = passages[passage.index + 1];
  if (!answer || answer.keys.size > 1) return false;
  const called = passage.mentions.find(
    (mention) => isAddress(passage, mention) && mention.people.some((person) => mayBe(person, answer.speaker)),
  );
  if (!called) return false;
  if (passage.question) return says(answer, 'volunteers');
  const orders = passage.terms.some(({ at }) => at === called.end + 2) && !saysAfter(passage, 'remarks', called.end);
  return says(answer, 'accepts') && (orders || hasDeadline(answer));
}

/** "Tom, can you…?" "Sure." A request binds whoever it names unless they refuse, or else whoever answers it. */
export function answerTo(request: Passage, span: Span, passages: readonly Passage[]): Commitment | undefined {
  const named = addressees(request, span, passages);
  const following = passages
    .slice(request.index + 1, request.index + 1 + ANSWER_WITHIN)
    .filter((next) => next.kind === 'speech' && (!next.speaker || next.speaker !== request.speaker));
  const first = following.find((next) => named.some((person) => mayBe(person, next.speaker))) ?? following[0];
  const byNamed = named.length === 0 || !first?.speaker || first.speaker.anonymous || named.includes(first.speaker);
  const turn = first && byNamed ? following.filter((next) => next.turn === first.turn).slice(0, 3) : [];
  // The answer ends where the speaker turns to something else.
  const end = turn.findIndex(
    (next, index) =>
      index > 0 &&
      (says(next, 'asks') ||
        turn.slice(0, index).some((said) => says(said, 'volunteers') && said.keys.size + said.figures.length > 0)),
  );
  const answer = end < 0 ? turn : turn.slice(0, end);
  const agreeing = answer.filter((next) => says(next, 'accepts') || says(next, 'volunteers') || offersAnotherDay(next));
  const answerer = first?.speaker ? [first.speaker] : [];
  if (answer.some((next) => says(next, 'refuses')) && !answer.some(promises) && !answer.some(offersAnotherDay))
    return commit('declined', named.length > 0 ? named : answerer, request, span, answer.slice(0, 1));
  // Anybody at the table may say "Okay" to "You'll do the design", but only the one who was meant answers a question.
  const answered = agreeing.length > 0 && (request.question || answer.some(promises));
  return commit('asked', named.length > 0 ? named : answered ? answerer : [], request, span, agreeing);
}

/** A promise that no refusal follows. */
function promises({ frame, rules }: Passage): boolean {
  return rules.volunteers?.test(frame.split(rules.refuses ?? '\n').at(-1) ?? '') ?? false;
}

function offersAnotherDay(answer: Passage): boolean {
  const dated = answer.figures.some(({ kind }) => kind === 'date');
  return dated && (!says(answer, 'refuses') || says(answer, 'offersInstead'));
}
