import type { Person } from '../people/person.ts';
import { isAddress, mayBe } from '../people/voices.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import { coverage, type Evidence, type Hit, type Query } from '../source/search.ts';
import { maxBy } from '../text/collections.ts';
import { says } from '../text/rules.ts';

const CANDIDATES = 10;
const REACH = 8;
/** A question, and what leads up to it. */
const QUESTION_SENTENCES = 3;

/** How much of the query one speaker says around a passage. An answer takes on the words of its question. */
function saidAround(query: Query, centre: Passage, meeting: Meeting): number {
  const evidence: Evidence[] = [[centre.heading?.keys ?? new Set(), 0.5]];
  const near = around(meeting.passages, centre, REACH, REACH);
  const asked = near.findLast(({ turn, question }) => turn === centre.turn - 1 && question);
  for (const passage of near) {
    const strength = 0.92 ** Math.abs(passage.position - centre.position);
    const answered = passage.turn === asked?.turn && asked.index - passage.index < QUESTION_SENTENCES;
    if (passage.speaker === centre.speaker) evidence.push([passage.marks, strength]);
    else if (answered) evidence.push([passage.marks, strength * 0.7]);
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
  mentions.some((mention) => mention.people.some((one) => people.includes(one)));

export const involves = (people: Person[], passage: Passage): boolean =>
  speaks(people, passage) || names(people, passage);

export function takesPart(people: Person[], centre: Passage, meeting: Meeting): boolean {
  return around(meeting.passages, centre, REACH, REACH).some((passage) => speaks(people, passage));
}

/** "Tom, you run the shop" says something of Tom. "Tom, can you…" and "Thanks, Tom" do not. */
function describesListener(passage: Passage): boolean {
  return says(passage, 'you') && !passage.question && !says(passage, 'asks') && !says(passage, 'thanks');
}
