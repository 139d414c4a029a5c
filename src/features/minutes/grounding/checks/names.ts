import { foldText } from '../../../../core/text.ts';
import { TITLE } from '../people/cjk-names.ts';
import { LATIN_WORD } from '../people/latin-names.ts';
import { isNameLike } from '../people/lexicon.ts';
import type { GlossaryEntry, Spelling } from '../results.ts';
import type { Meeting } from '../source/meeting.ts';
import { around, type Passage } from '../source/passages.ts';
import { readSentence } from '../source/sentence.ts';
import { says } from '../text/rules.ts';
import { HAS_CJK } from '../text/script.ts';
import { englishKey } from '../text/terms.ts';
import { type Findings, nearestTo, type Subject } from './subject.ts';
import { acts, isKnownWord, unknownIn } from './unknown-names.ts';

const FINAL_TITLE = new RegExp(` ?${TITLE}$`);
const CONTEXT_HITS = 6;

/** An action item's owner or an attendee list holds nothing but people and teams, whatever they look like. */
function isListedNameKnown(name: string, { reading: { rules } }: Subject, meeting: Meeting): boolean {
  const reading = readSentence(name.slice(0, 200), rules, meeting.directory, meeting.date);
  const core = (rules.groupWord ? name.replace(rules.groupWord, '') : name).replace(FINAL_TITLE, '').trim();
  if (rules.thorough && unknownIn(reading, meeting).length > 0) return false;
  if (reading.mentions.length > 0) return true;
  if (HAS_CJK.test(core)) return meeting.spells(core);
  const parts = core.match(LATIN_WORD) ?? [];
  const said = (word: string): boolean => meeting.spells(word) || meeting.search.has(englishKey(word));
  // "Three others" and "not recorded in the note" name nobody.
  return parts.every((word) => said(word) || (parts.length > 1 && !isNameLike(word) && !/^[A-Z]/.test(parts[1] ?? '')));
}

function checkPresence(name: string, { reading }: Subject, meeting: Meeting, findings: Findings): void {
  const person = meeting.directory.mentionsIn(name, reading.rules)[0]?.people[0];
  const appearances = (person && meeting.appearances.get(person)) ?? [];
  const saysAbsent = (passage: Passage): boolean =>
    says(passage, 'absent') || Boolean(passage.heading && says(passage.heading, 'absent'));
  const nearest = person?.standing === 'speaker' ? [] : appearances.filter(saysAbsent);
  const message = `The note says that ${name} was absent.`;
  if (nearest.length > 0) findings.problems.push({ kind: 'not_present', unsupported: name, message, nearest });
  findings.support.push(...appearances.slice(0, 1));
}

/** How the note has a name that it never spells this way. A term of the glossary is the likelier to have been misheard. */
function spellingsOf(name: string, subject: Subject, meeting: Meeting, glossary: readonly GlossaryEntry[]): Spelling[] {
  const likely = [...subject.cited, ...subject.hits.slice(0, CONTEXT_HITS).map(({ passage }) => passage)];
  const context = [...new Set(likely.flatMap((passage) => around(meeting.passages, passage, 2, 2)))];
  const { claim, reading } = subject;
  const isTeam = reading.rules.groupWord !== undefined && name.search(reading.rules.groupWord) >= 0;
  const isPerson = !isTeam && (claim.people.includes(name) || acts(reading, reading.text.indexOf(name) + name.length));
  const find = (term: string): Spelling | undefined => {
    const entry = glossary.find((known) => foldText(known.term) === foldText(term));
    const taught = entry?.heard?.flatMap((heard) => meeting.passageWith(heard).map((passage) => ({ heard, passage })));
    const found =
      taught?.[0] ??
      (HAS_CJK.test(term)
        ? undefined
        : meeting.mishearings.find({ term, context, isPerson, inGlossary: entry !== undefined }));
    return found && { term, heard: found.heard, line: found.passage.lines[0] ?? 1 };
  };
  const whole = find(name);
  if (whole) return [whole];
  const parts = name.split(/[ -]/).filter((part) => !isKnownWord(part, meeting));
  const spellings = parts.flatMap((part) => find(part) ?? []);
  return spellings.length === parts.length ? spellings : [];
}

export function checkNames(
  subject: Subject,
  meeting: Meeting,
  glossary: readonly GlossaryEntry[],
): Findings & { spellings: Spelling[] } {
  const { claim, reading, comparable } = subject;
  const findings = { problems: [], support: [], spellings: [] } as Findings & { spellings: Spelling[] };
  const unknown = comparable ? unknownIn(reading, meeting) : [];
  for (const name of meeting.rules.language && reading.rules.language ? claim.people : []) {
    const sameScript = meeting.directory.people.some((known) => HAS_CJK.test(known.name) === HAS_CJK.test(name));
    if ((sameScript || reading.rules === meeting.rules) && !isListedNameKnown(name, subject, meeting))
      unknown.push(name);
    else if (claim.section === 'attendees') checkPresence(name, subject, meeting, findings);
  }
  for (const name of new Set(unknown)) {
    const spellings = spellingsOf(name, subject, meeting, glossary);
    findings.spellings.push(...spellings);
    const message = `"${name}" is not in the note, nor is anything that sounds like it. Correct it, or leave it out.`;
    if (spellings.length === 0)
      findings.problems.push({ kind: 'unknown_name', unsupported: name, message, nearest: nearestTo(subject) });
  }
  return findings;
}
