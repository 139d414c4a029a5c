import { within } from '../../../../core/spans.ts';
import { isParticipant } from '../people/voices.ts';
import type { Meeting } from '../source/meeting.ts';
import { numberKeys } from '../source/sentence.ts';
import { amountSaid } from '../text/terms.ts';
import { citedTasks } from './cited-tasks.ts';
import { involves, saidBy, saidByOthers, saidOf, takesPart } from './speech.ts';
import { type Findings, lineOf, queryOf, type Subject } from './subject.ts';
import { type Credit, judgeTask, type Verdict } from './task-owner.ts';

/** How much more of a remark somebody else must have said. People echo each other, so this is lenient. */
const OTHER_LEADS = 0.33;
/** A claim of two or three words names only a topic, and whoever so much as touched on it may have raised it. */
const CLOSE_FOR_EACH_WORD = 0.2;

function judgeSpeech({ name, people, party, query, hits, lines }: Credit, meeting: Meeting): Verdict {
  const own = [saidBy(people, query, hits, meeting), saidOf(people, query, hits, meeting)]
    .flatMap((hit) => hit ?? [])
    .sort((a, b) => b.score - a.score)[0];
  const other = saidByOthers(party, query, hits, meeting);
  const backed = { support: own ? [own.passage] : [] };
  if (lines.some((passage) => involves(people, passage)) || !people.some(isParticipant)) return backed;
  const close = CLOSE_FOR_EACH_WORD * amountSaid(query.keys());
  const ownScore = own?.score ?? 0;
  if (!other || other.score - ownScore < OTHER_LEADS || ownScore >= other.score * close) return backed;
  if (party.length > people.length && takesPart(people, other.passage, meeting)) return backed;
  return {
    doubt: `In the note this comes from ${other.passage.speaker?.name} (${lineOf(other.passage)}), not from ${name}.`,
    nearest: [other.passage],
  };
}

export function checkOwners(subject: Subject, meeting: Meeting): Findings {
  const { attributions, claim, reading } = subject;
  const findings: Findings = { problems: [], support: [] };
  if (!subject.comparable) return findings;
  const cited = citedTasks(subject, meeting);
  for (const { role, names, keys, span } of attributions) {
    const numbers = numberKeys(reading.figures.filter(({ start }) => within(start, span)));
    const query = queryOf(meeting, [...keys, ...numbers]);
    const hits = meeting.search.find(query);
    const party = names.flatMap(({ people }) => people);
    for (const { written: name, people } of hits.length + cited.length > 0 ? names : []) {
      const listed = claim.section === 'actions';
      const credit = { name, people, party, query, hits, cited, lines: subject.cited, listed };
      const verdict = role === 'owner' ? judgeTask(credit, meeting) : judgeSpeech(credit, meeting);
      if ('support' in verdict) findings.support.push(...verdict.support);
      else if (meeting.hasSpeakers)
        findings.problems.push({
          kind: 'wrong_owner',
          unsupported: name,
          message: verdict.doubt,
          nearest: verdict.nearest,
        });
    }
  }
  return findings;
}
