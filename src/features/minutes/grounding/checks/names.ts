import { TITLE_AFTER } from '../people/cjk-names.ts';
import { LATIN_WORD } from '../people/latin-names.ts';
import { isNameLike } from '../people/lexicon.ts';
import type { Person } from '../people/person.ts';
import { ABSENT } from '../source/cues.ts';
import type { Meeting } from '../source/meeting.ts';
import { type Reading, readSentence } from '../source/sentence.ts';
import { HAS_CJK } from '../text/script.ts';
import { englishKey } from '../text/terms.ts';
import { type Findings, nearestTo, type Problem, type Subject } from './subject.ts';
import { unknownIn } from './unknown-names.ts';

const GROUP_WORD = /\b(?:team|department|dept|group|the|of|from)\b|チーム|[部課팀组]门?$|团队/gi;

/** An Owner cell or an attendee list holds nothing but people and teams, whatever they look like. */
function isListedNameKnown(name: string, reading: Reading, meeting: Meeting): boolean {
  if (unknownIn(reading, meeting, false).length > 0) return false;
  if (reading.mentions.length > 0) return true;
  const core = name
    .replace(GROUP_WORD, '')
    .replace(new RegExp(`${TITLE_AFTER.source.slice(1)}$`), '')
    .trim();
  if (HAS_CJK.test(core)) return meeting.spells(core);
  const parts = core.match(LATIN_WORD) ?? [];
  const said = (word: string): boolean => meeting.spells(word) || meeting.search.has(englishKey(word));
  // "Three others" and "not recorded in the note" name nobody.
  return parts.every((word) => said(word) || (parts.length > 1 && !isNameLike(word) && !/^[A-Z]/.test(parts[1] ?? '')));
}

function absence(person: Person, meeting: Meeting): Problem['nearest'] {
  if (person.standing === 'speaker') return [];
  return (meeting.appearances.get(person) ?? []).filter((passage) =>
    ABSENT.test(`${passage.heading?.text ?? ''} ${passage.frame}`),
  );
}

export function checkNames(subject: Subject, meeting: Meeting): Findings {
  const { claim, reading, translated } = subject;
  const findings: Findings = { problems: [], support: [] };
  const unknown = unknownIn(reading, meeting, translated);
  for (const name of claim.people) {
    const listed = readSentence(name.slice(0, 200), reading.language, meeting.cast, meeting.date);
    const person = listed.mentions[0]?.people[0];
    const otherScript =
      translated && !meeting.cast.people.some((known) => HAS_CJK.test(known.name) === HAS_CJK.test(name));
    if (!otherScript && !isListedNameKnown(name, listed, meeting)) unknown.push(name);
    else if (person && claim.section === 'attendees') {
      const nearest = absence(person, meeting);
      if (nearest.length > 0)
        findings.problems.push({
          kind: 'not_present',
          unsupported: name,
          message: `The note says that ${name} was absent.`,
          nearest,
        });
      const first = meeting.appearances.get(person)?.[0];
      if (first) findings.support.push(first);
    }
  }
  for (const name of new Set(unknown)) {
    const message = `"${name}" is not in the note. Use the name that the note gives, or leave it out.`;
    findings.problems.push({ kind: 'unknown_name', unsupported: name, message, nearest: nearestTo(subject) });
  }
  return findings;
}
