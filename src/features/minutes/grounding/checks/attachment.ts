import { agrees, comparable } from '../figures/agree.ts';
import type { Figure } from '../figures/types.ts';
import type { Meeting } from '../source/meeting.ts';
import { around } from '../source/passages.ts';
import type { Occurrence } from '../source/revisions.ts';
import { type Query, sum } from '../source/search.ts';
import type { Reading } from '../source/sentence.ts';
import { substance } from '../text/terms.ts';

/** What a figure is a figure of: the words around it, the nearer the more. By key, each from 0 to 1. */
type Attachment = Map<string, number>;

/** In sentences. What is being measured is more often named before the figure than after it. */
const REACH = { back: 6, ahead: 3 };
/** Distances are in words of content. The end of a clause or sentence counts as this many. */
const PAUSE = 2.5;
/** The distance at which a word counts for half. A draft's sentence keeps to its subject, and speech drifts. */
const HALF_AT = { speech: 10, draft: 30 };
/** A word that is nearer to a like figure of its own sentence is rather about that one. */
const SPOKEN_FOR = 0.4;
/** Words that follow the figure's clause are more often the next subject, so they count as this much further off. */
const AFTERWARDS = 1.5;
const IN_HEADING = 0.6;

const attachments = new WeakMap<Figure, Attachment>();

/** Whether one could have been written in the other's place. */
export function differs(a: Figure, b: Figure, { date }: Meeting): boolean {
  return !b.weak && comparable(a, b) && !agrees(a, b, date) && !agrees(b, a, date);
}

function attach(figure: Figure, sentences: Reading[], halfAt: number, meeting: Meeting): Attachment {
  const words: [key: string, place: number, rivals: number[]][] = [];
  let [place, own] = [0, 0];
  for (const { terms, figures, breaks } of sentences) {
    const rivals: number[] = [];
    const marks = [
      ...breaks.map((at) => ({ at, pause: true })),
      ...figures.map((said) => ({ at: said.start, said })),
      ...terms,
    ].sort((a, b) => a.at - b.at);
    for (const mark of marks) {
      if ('key' in mark) {
        words.push([mark.key, place, rivals]);
        place += substance(mark.key) ** 2;
      } else if ('pause' in mark) place += PAUSE;
      else if (mark.said === figure) own = place;
      else if (differs(figure, mark.said, meeting)) rivals.push(place);
    }
    if (terms.length > 0) place += PAUSE;
  }
  const attachment: Attachment = new Map();
  for (const [key, at, rivals] of words) {
    const distance = Math.abs(at - own);
    const drift = at > own + PAUSE ? AFTERWARDS : 1;
    const share = rivals.some((rival) => Math.abs(at - rival) < distance) ? SPOKEN_FOR : 1;
    attachment.set(key, Math.max(attachment.get(key) ?? 0, share / (1 + (drift * distance) / halfAt)));
  }
  return attachment;
}

/** What the draft says that the figure is of. */
export function topicOf(figure: Figure, reading: Reading, meeting: Meeting): Query {
  return meeting.search.query(attach(figure, [reading], HALF_AT.draft, meeting));
}

/** From 0 to 1: how much of the topic, as far as the note has words for it, stands with this occurrence. */
export function closeness(topic: Query, { figure, passage }: Occurrence, meeting: Meeting): number {
  const attachment =
    attachments.get(figure) ??
    attach(figure, around(meeting.passages, passage, REACH.back, REACH.ahead), HALF_AT.speech, meeting);
  attachments.set(figure, attachment);
  let total = 0;
  for (const [key, weight] of topic)
    total += weight * Math.max(attachment.get(key) ?? 0, passage.heading?.keys.has(key) ? IN_HEADING : 0);
  return total / (sum(topic) || 1);
}
