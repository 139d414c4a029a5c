import type { Attribution } from '../draft/attributions.ts';
import type { Person } from '../people/person.ts';
import { type Commitment, isTaken, ownedBy } from '../source/commitment.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import type { Hit } from '../source/search.ts';
import { numberKeys } from '../source/sentence.ts';
import { within } from '../text/patterns.ts';
import { type CitedTask, citedTasks, ownCitation } from './cited-tasks.ts';
import { saidBy, saidByOthers, saidOf, takesPart } from './speech.ts';
import { type Findings, lineOf, queryOf, type Subject } from './subject.ts';
import { matchTasks, type TaskMatch } from './tasks.ts';

/** The share of a claim's meaning that a passage must hold to be taken for its source. */
const RECOGNISED = 0.3;
/** The named person's evidence must be this close to the best for anybody else. */
const CLOSE_ENOUGH = 0.75;

interface Case extends CitedTask {
  name: string;
  /** Everybody whom the claim names together. */
  party: Person[];
  hits: Hit[];
  /** The draft lists this as an action item. */
  listed: boolean;
}

type Verdict = { support: Passage[] } | { doubt: string; nearest: Passage[] };

function judgeSpeech({ name, people, party, query, hits }: Case, meeting: Meeting, role: Attribution['role']): Verdict {
  const own = [saidBy(people, query, hits, meeting), saidOf(people, query, hits, meeting)]
    .flatMap((hit) => hit ?? [])
    .sort((a, b) => b.score - a.score)[0];
  const other = saidByOthers(party, query, hits, meeting);
  const backed = { support: own ? [own.passage] : [] };
  if (!other || other.score < RECOGNISED || (own?.score ?? 0) >= other.score * CLOSE_ENOUGH) return backed;
  if ((role === 'party' || party.length > people.length) && takesPart(people, other.passage, meeting)) return backed;
  return {
    doubt: `In the note this comes from ${other.passage.speaker?.name} (${lineOf(other.passage)}), not from ${name}.`,
    nearest: [other.passage],
  };
}

function judgeTask(task: Case, meeting: Meeting): Verdict {
  const { name, people, party, query, hits, cited, listed } = task;
  const matches = matchTasks(query, hits, meeting);
  const first = (test: (commitment: Commitment) => boolean): TaskMatch | undefined =>
    matches.find(({ commitment }) => test(commitment));
  const own = first((commitment) => !commitment.replacedBy && ownedBy(people, commitment));
  const outweighs = (match: TaskMatch | undefined, least = RECOGNISED): match is TaskMatch =>
    match !== undefined && match.score >= least && (own?.score ?? 0) < match.score * CLOSE_ENOUGH;
  const doubt = ({ commitment }: TaskMatch, message: string): Verdict => ({
    doubt: message,
    nearest: commitment.passages,
  });
  const at = ({ commitment }: TaskMatch): string => lineOf(commitment.passages[0]);

  const other = first((commitment) => isTaken(commitment) && !commitment.replacedBy && !ownedBy(party, commitment));
  const answered = ownCitation(task, other, meeting);
  if (answered) return { support: answered };
  const mentioned = saidOf(people, query, hits, meeting);
  // In typed notes a name beside a task is how owners are written down.
  const noted = mentioned && !mentioned.passage.speaker && !meeting.commitmentsAt.get(mentioned.passage)?.some(isTaken);
  const thing = !listed && people.every(({ standing }) => standing === 'mentioned');
  if (mentioned && (noted || thing) && mentioned.score >= Math.max(RECOGNISED, (other?.score ?? 0) * CLOSE_ENOUGH))
    return { support: [mentioned.passage] };

  const declined = first(({ how, owners }) => how === 'declined' && owners.some((owner) => people.includes(owner)));
  if (outweighs(declined)) return doubt(declined, `${name} was asked, but declined (${at(declined)}).`);
  const said = saidBy(people, query, hits, meeting);
  // Running text also says "would" of what somebody described as their own job.
  const explains =
    said && !listed && !meeting.commitmentsAt.has(said.passage) && said.score * 0.85 > (other?.score ?? 0);
  const takenBy = ({ owners, passages }: Commitment): Verdict => ({
    doubt: `In the note ${owners.map((owner) => owner.name).join(' and ')} takes this on (${lineOf(passages[0])}), not ${name}.`,
    nearest: passages,
  });
  if (outweighs(other) && !explains) return takenBy(other.commitment);
  const open = first(({ how }) => how === 'unowned' || (how === 'needed' && listed));
  const shared = party.length > people.length;
  if (outweighs(open, 0.45) && !shared && (own?.score ?? 0) < 0.5)
    return doubt(open, `Nobody takes this on in the note (${at(open)}). Leave the owner as TBD.`);
  if (own && own.score >= RECOGNISED) return { support: own.commitment.passages };
  if (listed && cited[0] && !cited.some((commitment) => ownedBy(party, commitment))) return takenBy(cited[0]);
  const verdict = judgeSpeech(task, meeting, 'owner');
  const [top] = hits;
  const unrelated =
    top && top.score >= 0.5 && Math.max(said?.score ?? 0, mentioned?.score ?? 0, own?.score ?? 0) < top.score / 2;
  if ('support' in verdict && unrelated && !shared)
    return { doubt: `The note does not give this to ${name} (${lineOf(top.passage)}).`, nearest: [top.passage] };
  return verdict;
}

export function checkOwners(subject: Subject, meeting: Meeting): Findings {
  const { attributions, claim, reading } = subject;
  const cited = citedTasks(subject, meeting);
  const findings: Findings = { problems: [], support: [] };
  for (const { role, names, keys, span } of attributions) {
    const numbers = role === 'owner' ? [] : numberKeys(reading.figures.filter(({ start }) => within(start, span)));
    const query = queryOf(meeting, [...keys, ...numbers]);
    const hits = meeting.search.find(query);
    const party = names.flatMap(({ people }) => people);
    for (const { written: name, people } of hits.length + cited.length > 0 ? names : []) {
      const one = {
        name,
        people,
        party,
        query,
        hits,
        cited,
        lines: subject.cited,
        listed: claim.section === 'actions' || claim.people.length > 0,
      };
      const verdict = role === 'owner' ? judgeTask(one, meeting) : judgeSpeech(one, meeting, role);
      if ('support' in verdict) findings.support.push(...verdict.support);
      else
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
