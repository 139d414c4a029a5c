import type { Person } from '../people/person.ts';
import { isAddress } from '../people/voices.ts';
import type { Span } from '../text/patterns.ts';
import { amountSaid } from '../text/terms.ts';
import { isTasked, partiesIn, shares } from './agents.ts';
import { type Commitment, commit, isDeadline, isTaken } from './commitment.ts';
import { ASKS, DECIDES, NEEDS_DOING, NOBODY_YET, PUTS_OFF, THEY_WILL, VOLUNTEERS } from './cues.ts';
import type { Passage } from './passages.ts';
import { answerTo, callsOn } from './requests.ts';

/** "I'll write it. It goes out on Friday." and "By when?" "Friday." give the date of the task before them. */
function addsDate(passage: Passage, own: Commitment[], last: Commitment, passages: readonly Passage[]): boolean {
  const from = (last.passages.at(-1)?.index ?? 0) + 1;
  if (passage.index - from > 2) return false;
  const between = passages.slice(from, passage.index);
  const asked = between.some(({ question }) => question) && between.every(({ keys }) => amountSaid(keys) <= 1.2);
  const byOwner = passage.speaker ? last.owners.includes(passage.speaker) : passage.kind === 'speech';
  const dated = last.dates.length === 0 && passage.figures.some(isDeadline);
  const brief = amountSaid(passage.keys) <= (asked ? 2 : 1.2) && own.every(({ how }) => how === 'volunteered');
  return isTaken(last) && dated && brief && byOwner && (between.length === 0 || asked);
}

/** Who "he" or "she" is: the first person whom the sentence talks about. */
function namedBefore(passage: Passage, at: number): Person[] | undefined {
  return passage.mentions.find((mention) => mention.end <= at && !isAddress(passage, mention))?.people;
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
    const reported = passage.question ? null : THEY_WILL.exec(frame);
    const meant = reported && acts.length === 0 && namedBefore(passage, reported.index);
    if (meant) acts.push({ at: reported.index, read: (span) => commit('assigned', meant, passage, span) });
    if ((asks || callsOn(passage, passages)) && !unowned)
      acts.push({ at: asks?.index ?? 0, read: (span) => answerTo(passage, span, passages) });
    // Japanese and Korean leave "I" out, so a polite ending is a promise only where nobody else is the subject.
    const implied = volunteers && /^(?:ます|てお|やり|겠|.게요)/.test(volunteers[0]);
    if (
      volunteers &&
      !(
        implied &&
        (acts.length > 0 || unowned || passage.kind !== 'speech' || DECIDES.test(frame) || PUTS_OFF.test(frame))
      )
    ) {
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
