import type { Figure } from '../figures/types.ts';
import type { Mention, Person } from '../people/person.ts';
import { isAddress, mayBe } from '../people/voices.ts';
import { type Span, within } from '../text/patterns.ts';
import { amountSaid } from '../text/terms.ts';
import { isTasked, partiesIn, shares } from './agents.ts';
import { ACCEPTS, ASKS, NEEDS_DOING, NOBODY_YET, REFUSES, VOLUNTEERS } from './cues.ts';
import type { Passage } from './passages.ts';

/** Something that is to be done, and who took it on. */
export interface Commitment {
  /** `needed`: somebody said that it must be done. `unowned`: the note says that nobody has it. */
  how: 'volunteered' | 'asked' | 'assigned' | 'declined' | 'needed' | 'unowned';
  /** Empty where nobody has it, and where the note does not say who is speaking. */
  owners: Person[];
  /** The sentence that names the task, then any answer. */
  passages: Passage[];
  keys: Set<string>;
  dates: Figure[];
  /** A later commitment that gave the task to somebody else. */
  replacedBy?: Commitment;
}

const ANSWER_WITHIN = 6;

export function isTaken({ how }: Commitment): boolean {
  return how === 'volunteered' || how === 'asked' || how === 'assigned';
}

function commit(
  how: Commitment['how'],
  owners: Person[],
  passage: Passage,
  span: Span,
  answer: Passage[] = [],
): Commitment {
  const own = passage.terms.filter((term) => within(term.at, span)).map((term) => term.key);
  const figures = [
    ...passage.figures.filter((figure) => within(figure.start, span)),
    ...answer.flatMap((next) => next.figures),
  ];
  const keys = new Set([...own, ...answer.flatMap((next) => [...next.keys])]);
  return {
    how,
    owners,
    passages: [passage, ...answer],
    keys,
    dates: figures.filter((figure) => figure.date && (figure.kind === 'date' || figure.date.relative)),
  };
}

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

/** "Tom, can you…?" "Sure." A request binds whoever it names unless they refuse, or else whoever agrees. */
function answerTo(request: Passage, span: Span, passages: readonly Passage[]): Commitment | undefined {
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
  return commit('asked', owners, request, span, agreed || answer.some(offersAnotherDay) ? answer : []);
}

function offersAnotherDay({ figures, frame }: Passage): boolean {
  return (
    figures.some(({ kind }) => kind === 'date') &&
    (!REFUSES.test(frame) || /\b(?:but|how about)\b|なら|면 |可以/.test(frame))
  );
}

/** "I'll write it. It goes out on Friday." and "By when?" "Friday." give the date of the task before them. */
function addsDate(passage: Passage, own: Commitment[], last: Commitment, passages: readonly Passage[]): boolean {
  const gap = passage.index - (last.passages.at(-1)?.index ?? 0);
  const asked =
    gap === 2 &&
    passages[passage.index - 1]?.question === true &&
    amountSaid(passages[passage.index - 1]?.keys ?? []) <= 1.2;
  const byOwner = passage.speaker ? last.owners.includes(passage.speaker) : passage.kind === 'speech';
  const dated = last.dates.length === 0 && passage.figures.some(({ kind }) => kind === 'date');
  const brief = amountSaid(passage.keys) <= (asked ? 2 : 1.2) && own.every(({ how }) => how === 'volunteered');
  return isTaken(last) && dated && brief && byOwner && (gap === 1 || asked);
}

export function findCommitments(passages: readonly Passage[]): Commitment[] {
  const commitments: Commitment[] = [];
  const answers = new Set<Passage>();
  for (const passage of passages) {
    if (passage.kind === 'header' || answers.has(passage)) continue;
    const { frame, speaker } = passage;
    const [asks, volunteers, unowned] = [ASKS.exec(frame), VOLUNTEERS.exec(frame), NOBODY_YET.test(frame)];
    const acts: { at: number; read: (span: Span) => Commitment | undefined }[] = [];
    const tasked =
      asks && passage.language !== 'en' ? [] : partiesIn(passage).filter((party) => isTasked(passage, party));
    for (const { start, members } of passage.question ? [] : tasked) {
      const owners = members.flatMap((member) => member.people);
      acts.push({ at: start, read: (span) => commit('assigned', owners, passage, span) });
    }
    if (asks && !unowned) acts.push({ at: asks.index, read: (span) => answerTo(passage, span, passages) });
    // Japanese and Korean leave "I" out, so a polite ending is a promise only where nobody else is the subject.
    const implied = volunteers && /^(?:ます|てお|やり|겠|.게요)/.test(volunteers[0]);
    if (volunteers && !(implied && (acts.length > 0 || unowned || passage.kind !== 'speech'))) {
      acts.push({
        at: volunteers.index,
        read: (span) => commit('volunteered', speaker ? [speaker] : [], passage, span),
      });
    }
    if (acts.length === 0 && (unowned || NEEDS_DOING.test(frame))) {
      acts.push({ at: 0, read: (span) => commit(unowned ? 'unowned' : 'needed', [], passage, span) });
    }
    acts.sort((a, b) => a.at - b.at);
    const spans = shares(
      passage,
      acts.map((act) => act.at),
    );
    const found = acts.flatMap((act, index) => act.read(spans[index] as Span) ?? []);
    const last = commitments.at(-1);
    if (last && addsDate(passage, found, last, passages)) {
      const { keys, dates } = commit(last.how, last.owners, passage, { start: 0, end: frame.length });
      Object.assign(last, { passages: [...last.passages, passage], keys: new Set([...last.keys, ...keys]), dates });
      continue;
    }
    for (const commitment of found) {
      commitments.push(commitment);
      if (commitment.how === 'asked') for (const answer of commitment.passages.slice(1)) answers.add(answer);
    }
  }
  return commitments;
}
