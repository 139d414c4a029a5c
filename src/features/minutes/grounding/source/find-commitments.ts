import type { Span } from '../../../../core/spans.ts';
import type { Person } from '../people/person.ts';
import { isAddress } from '../people/voices.ts';
import { says, saysBefore } from '../text/rules.ts';
import { amountSaid } from '../text/terms.ts';
import { isTasked, type Party, partiesIn, shares } from './agents.ts';
import { type Commitment, commit, hasDeadline, isTaken } from './commitment.ts';
import type { Passage } from './passages.ts';
import { answerTo, callsOn, isTurnedTo } from './requests.ts';

/** "I'll write it. It goes out on Friday." and "By when?" "Friday." give the date of the task before them. */
function addsDate(passage: Passage, own: Commitment[], last: Commitment, passages: readonly Passage[]): boolean {
  const from = (last.passages.at(-1)?.index ?? 0) + 1;
  if (passage.index - from > 2) return false;
  const between = passages.slice(from, passage.index);
  const asked = between.some(({ question }) => question) && between.every(({ keys }) => amountSaid(keys) <= 1.2);
  const byOwner = passage.speaker ? last.owners.includes(passage.speaker) : passage.kind === 'speech';
  const dated = last.dates.length === 0 && hasDeadline(passage);
  const brief = amountSaid(passage.keys) <= (asked ? 2 : 1.2) && own.every(({ how }) => how === 'volunteered');
  return isTaken(last) && dated && brief && byOwner && (between.length === 0 || asked);
}

/** Who "he" or "she" is: the first person whom the sentence talks about. */
function namedBefore(passage: Passage, at: number): Person[] | undefined {
  return passage.mentions.find((mention) => mention.end <= at && !isAddress(passage, mention))?.people;
}

/** Those who are given a task. A chair who goes round the table may leave out the verb: "…and Ada the venue". */
function taskedIn(passage: Passage): Party[] {
  const tasked: Party[] = [];
  for (const party of partiesIn(passage)) {
    const [person] = party.members[0]?.people ?? [];
    const present = passage.speaker && person?.standing === 'speaker' && person !== passage.speaker;
    const inTurn =
      saysBefore(passage, 'turnsTo', party.start) ||
      (tasked.length > 0 && saysBefore(passage, 'calledBefore', party.start));
    // Where "you" follows, the task is read as a request.
    const hasSubject =
      passage.terms.some(({ at }) => at >= party.end) && !party.members.some((one) => isTurnedTo(passage, one));
    // "The Eip will change" is about a thing.
    if (person?.standing === 'mentioned' && saysBefore(passage, 'article', party.start)) continue;
    if (isTasked(passage, party) || (present && inTurn && hasSubject)) tasked.push(party);
  }
  return tasked;
}

export function findCommitments(passages: readonly Passage[]): Commitment[] {
  const commitments: Commitment[] = [];
  const answers = new Set<Passage>();
  for (const passage of passages) {
    if (passage.kind === 'header' || answers.has(passage)) continue;
    const { frame, speaker, rules } = passage;
    const [asks, volunteers, unowned] = [
      rules.asks?.exec(frame),
      rules.volunteers?.exec(frame),
      says(passage, 'nobodyYet'),
    ];
    const acts: { at: number; read: (span: Span) => Commitment | undefined }[] = [];
    const tasked = asks && rules.objectAfter ? [] : taskedIn(passage);
    for (const { start, members } of passage.question ? [] : tasked) {
      const owners = members.flatMap((member) => member.people);
      acts.push({ at: start, read: (span) => commit('assigned', owners, passage, span) });
    }
    const reported = passage.question ? null : rules.theyWill?.exec(frame);
    const meant = reported && acts.length === 0 && namedBefore(passage, reported.index);
    if (meant) acts.push({ at: reported.index, read: (span) => commit('assigned', meant, passage, span) });
    if ((asks || callsOn(passage, passages)) && !unowned)
      acts.push({ at: asks?.index ?? 0, read: (span) => answerTo(passage, span, passages) });
    // Japanese and Korean leave "I" out, so a polite ending is a promise only where nobody else is the subject.
    const implied = volunteers && rules.subjectLeftOut?.test(volunteers[0]);
    if (
      volunteers &&
      !(
        implied &&
        (acts.length > 0 ||
          unowned ||
          passage.kind !== 'speech' ||
          says(passage, 'decides') ||
          says(passage, 'putsOff'))
      )
    ) {
      acts.push({
        at: volunteers.index,
        read: (span) => commit('volunteered', speaker ? [speaker] : [], passage, span),
      });
    }
    if (acts.length === 0 && (unowned || says(passage, 'needsDoing'))) {
      acts.push({ at: 0, read: (span) => commit(unowned ? 'unowned' : 'needed', [], passage, span) });
    }
    acts.sort((a, b) => a.at - b.at);
    const spans = shares(
      passage,
      acts.map((act) => act.at),
    );
    // "That's Ada for the venue, and for Marketing the poster" gives Marketing only what follows.
    const [opening, firstAt] = [spans[0], acts[0]?.at ?? 0];
    if (opening && saysBefore(passage, 'turnsTo', firstAt)) opening.start = firstAt;
    const found = acts.flatMap((act, index) => act.read(spans[index] as Span) ?? []);
    const last = commitments.at(-1);
    if (last && addsDate(passage, found, last, passages)) {
      const { keys, dates } = commit(last.how, last.owners, passage, { start: 0, end: frame.length });
      Object.assign(last, { passages: [...last.passages, passage], keys: new Set([...last.keys, ...keys]), dates });
      continue;
    }
    for (const commitment of found) {
      commitment.besides = found.flatMap((other) => (other === commitment ? [] : other.owners));
      commitments.push(commitment);
      if (commitment.how === 'asked') for (const answer of commitment.passages.slice(1)) answers.add(answer);
    }
  }
  return commitments;
}
