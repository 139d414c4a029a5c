import type { Mention, Person } from '../people/person.ts';
import { isAddress, mayBe } from '../people/voices.ts';
import { after, type Span, within } from '../text/patterns.ts';
import { type Commitment, commit, isDeadline } from './commitment.ts';
import { ACCEPTS, ASKS, REFUSES, VOLUNTEERS } from './cues.ts';
import type { Passage } from './passages.ts';

const ANSWER_WITHIN = 6;
/** After a name: a statement or praise, where an order would have its verb. */
const REMARK = /^, (?:nice|lovely|welcome|congrat|\w+ (?:is|are|was|were|has|have)\b)/i;

/** Who a request is put to: a name in it, or one called just before it. */
function addressees(request: Passage, span: Span, previous: Passage | undefined): Person[] {
  const others = (passage: Passage): Mention[] =>
    passage.mentions.filter(({ people }) => !people.includes(request.speaker as Person));
  const named = others(request).filter((mention) => within(mention.start, span));
  const called = named.filter((mention) => isAddress(request, mention));
  if (called.length > 0) return called.flatMap((mention) => mention.people);
  if (request.language !== 'en') {
    const subject = named.find(({ end }) => !/^(?:の|へ|と|의|한테|的)/.test(request.text.slice(end)));
    if (subject) return subject.people;
  }
  const earlier =
    previous?.turn === request.turn && !/thank|谢|ありがと|감사/i.test(previous.text) ? others(previous) : [];
  return earlier.filter((mention) => isAddress(previous as Passage, mention)).flatMap((mention) => mention.people);
}

/** "Sam, the press release?" is a request when Sam promises, and "Sam, call them." when Sam agrees. */
export function callsOn(passage: Passage, passages: readonly Passage[]): boolean {
  const answer = passages[passage.index + 1];
  if (!answer || answer.keys.size > 1) return false;
  const called = passage.mentions.find(
    (mention) => isAddress(passage, mention) && mention.people.some((person) => mayBe(person, answer.speaker)),
  );
  if (!called) return false;
  if (passage.question) return VOLUNTEERS.test(answer.frame);
  const orders = passage.terms.some(({ at }) => at === called.end + 2) && !REMARK.test(after(passage.text, called.end));
  return ACCEPTS.test(answer.frame) && (orders || answer.figures.some(isDeadline));
}

/** "Tom, can you…?" "Sure." A request binds whoever it names unless they refuse, or else whoever agrees. */
export function answerTo(request: Passage, span: Span, passages: readonly Passage[]): Commitment | undefined {
  const named = addressees(request, span, passages[request.index - 1]);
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
      (ASKS.test(next.frame) ||
        turn.slice(0, index).some((said) => VOLUNTEERS.test(said.frame) && said.keys.size + said.figures.length > 0)),
  );
  const answer = end < 0 ? turn : turn.slice(0, end);
  const agreed = answer.some(({ frame }) => ACCEPTS.test(frame) || VOLUNTEERS.test(frame));
  const owners = named.length > 0 ? named : first?.speaker ? [first.speaker] : [];
  const promised = answer.some(({ frame }) => VOLUNTEERS.test(frame.split(REFUSES).at(-1) ?? ''));
  if (answer.some(({ frame }) => REFUSES.test(frame)) && !promised && !answer.some(offersAnotherDay))
    return commit('declined', owners, request, span, answer.slice(0, 1));
  if (named.length === 0 && !agreed) return undefined;
  return commit(
    'asked',
    owners,
    request,
    span,
    answer.filter((next) => ACCEPTS.test(next.frame) || VOLUNTEERS.test(next.frame) || offersAnotherDay(next)),
  );
}

function offersAnotherDay({ figures, frame }: Passage): boolean {
  return (
    figures.some(({ kind }) => kind === 'date') &&
    (!REFUSES.test(frame) || /\b(?:but|how about)\b|なら|면 |可以/.test(frame))
  );
}
