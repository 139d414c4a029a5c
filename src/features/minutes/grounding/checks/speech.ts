import type { Person } from '../people/person.ts';
import { isAddress, isParticipant, mayBe } from '../people/voices.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import { coverage, type Evidence, type Hit, type Query } from '../source/search.ts';
import { maxBy } from '../text/collections.ts';
import { says } from '../text/rules.ts';

const CANDIDATES = 10;
const REACH = 16;
const DECAY = 0.96;
/** A question, and what leads up to it. */
const QUESTION_SENTENCES = 3;
/** A place that holds this share of what the best one holds is about the same subject. */
const SAME_SUBJECT = 0.7;

/** How much of the query one speaker says around a passage. An answer takes on the words of its question. */
function saidAround(query: Query, centre: Passage, meeting: Meeting): number {
  const evidence: Evidence[] = [[centre.heading?.keys ?? new Set(), 0.5]];
  const near = around(meeting.passages, centre, REACH, REACH);
  const asked = near.findLast(({ turn, question }) => turn === centre.turn - 1 && question);
  for (const passage of near) {
    const strength = DECAY ** Math.abs(passage.position - centre.position);
    const answered = passage.turn === asked?.turn && asked.index - passage.index < QUESTION_SENTENCES;
    if (passage.speaker === centre.speaker) evidence.push([passage.marks, strength]);
    else if (passage.turn === centre.turn - 1) evidence.push([passage.marks, strength * (answered ? 0.7 : 0.3)]);
  }
  return coverage(query, evidence);
}

function best(query: Query, passages: Passage[], meeting: Meeting): Hit | undefined {
  const [passage, score] = maxBy(passages.slice(0, CANDIDATES), (centre) => saidAround(query, centre, meeting));
  return passage && { passage, score };
}

function speaks(people: Person[], { speaker, kind }: Passage): boolean {
  return speaker ? people.some((person) => mayBe(person, speaker)) : kind === 'speech';
}

/** Where these people come closest to saying it. Speech with no speaker's name may be anybody's. */
export function saidBy(people: Person[], query: Query, hits: Hit[], meeting: Meeting): Hit | undefined {
  const passages = hits.flatMap(({ passage }) => [
    passage,
    ...meeting.passages
      .slice(passage.index + 1, passage.index + 1 + QUESTION_SENTENCES)
      .filter(({ turn, index }) => turn === passage.turn + 1 && meeting.passages[index - 1]?.question)
      .slice(0, 1),
  ]);
  return best(
    query,
    passages.filter((passage) => speaks(people, passage)),
    meeting,
  );
}

export function saidByOthers(people: Person[], query: Query, hits: Hit[], meeting: Meeting): Hit | undefined {
  return best(
    query,
    hits.map(({ passage }) => passage).filter((passage) => passage.speaker && !speaks(people, passage)),
    meeting,
  );
}

/** Where the note says it of them: "Tom thinks it is too late", or a typed line with Tom's name. */
export function saidOf(people: Person[], query: Query, hits: Hit[], meeting: Meeting): Hit | undefined {
  const tellsOf = (passage: Passage): boolean =>
    passage.mentions.some(
      (mention) =>
        mention.people.some((named) => people.some((person) => mayBe(person, named))) &&
        !(passage.speaker && isAddress(passage, mention) && !describesListener(passage)),
    );
  const near = hits
    .slice(0, 3 * CANDIDATES)
    .flatMap(({ passage }) => [...around(meeting.passages, passage, 1, 1), passage.heading ?? passage]);
  const [passage, score] = maxBy(new Set(near.filter(tellsOf)), (centre) =>
    coverage(
      query,
      around(meeting.passages, centre, 1, centre.kind === 'heading' ? REACH : 1).map((next): Evidence => {
        const goesOn = centre.kind === 'heading' || (next.index > centre.index && next.mentions.length === 0);
        return [next.marks, next === centre ? 1 : goesOn ? 0.7 : next.mentions.length > 0 ? 0.15 : 0.4];
      }),
    ),
  );
  return passage && { passage, score };
}

const names = (people: Person[], { mentions }: Passage): boolean =>
  mentions.some((mention) => mention.people.some((one) => people.some((person) => mayBe(person, one))));

export const involves = (people: Person[], passage: Passage): boolean =>
  speaks(people, passage) || names(people, passage);

export function takesPart(people: Person[], centre: Passage, meeting: Meeting): boolean {
  return around(meeting.passages, centre, REACH, REACH).some((passage) => speaks(people, passage));
}

/** "Tom, you run the shop" says something of Tom. "Tom, can you…" and "Thanks, Tom" do not. */
function describesListener(passage: Passage): boolean {
  return says(passage, 'you') && !passage.question && !says(passage, 'asks') && !says(passage, 'thanks');
}

/** Whether they speak, are named or may be meant by "you" in any of the places where the subject comes up. */
export function isConcerned(people: Person[], query: Query, hits: Hit[], meeting: Meeting): boolean {
  const places = hits
    .slice(0, 2 * CANDIDATES)
    .map(({ passage }) => ({ passage, score: meeting.search.nearby(query, passage) }));
  const most = Math.max(...places.map(({ score }) => score));
  return places.some(({ passage, score }) => {
    if (score < most * SAME_SUBJECT) return false;
    const namesAnother = passage.mentions.some((mention) => mention.people.some(isParticipant));
    const handsOut = (namesAnother || says(passage, 'asks')) && !says(passage, 'volunteers');
    if (names(people, passage) || (speaks(people, passage) && !handsOut)) return true;
    const near = (back: number, ahead: number): Passage[] => around(meeting.passages, passage, back, ahead);
    const spokenTo = near(1, 1).some((said) => (said.question || says(said, 'you')) && !speaks(people, said));
    const replies = near(1, 3).filter((said) => said.speaker && speaks(people, said));
    if (replies.some((said) => says(said, 'volunteers'))) return true;
    // A chair who goes round the table, like a list of typed notes, gives each their own sentence.
    if (namesAnother) return false;
    return (
      [...near(3, 4), passage.heading ?? passage].some((said) => names(people, said)) ||
      (spokenTo &&
        (replies.length > 0 || people.some(({ anonymous, standing }) => anonymous || standing !== 'speaker')))
    );
  });
}
