import { findCjkNames, TITLE_AFTER } from '../people/cjk-names.ts';
import { findLatinNames, LATIN_WORD, type NameSpan } from '../people/latin-names.ts';
import { isNameLike } from '../people/lexicon.ts';
import type { Person } from '../people/person.ts';
import { ABSENT, WILL_ACT } from '../source/cues.ts';
import type { Meeting } from '../source/meeting.ts';
import { type Reading, readSentence } from '../source/sentence.ts';
import { after, before, overlaps, spanOf } from '../text/patterns.ts';
import { HAS_CJK } from '../text/script.ts';
import { englishKey } from '../text/terms.ts';
import { type Findings, nearestTo, type Problem, type Subject } from './subject.ts';

const INITIALS = /(?<![\w-])[A-Z][a-z]?[A-Z]{1,2}(?![\w-])/g;
const SPEAKS =
  /^ (?:said|says|asked|noted|thinks|thought|(?:propos|suggest|report|explain|mention|agre|rais|volunteer)(?:ed|e?s))\b/;
const NUMBERED_LABEL = /(?:\b[A-Z][A-Za-z]+ (?:[A-Z]|\d{1,2})\b|(?:说话人|发言人|참석자|화자|話者) ?\d{1,2})/g;
const DEMONYM = /^(.{4,}?)(?:i?ans?|ese|ish)$/;
const GROUP_WORD = /\b(?:team|department|dept|group|the|of|from)\b|チーム|[部課팀组]门?$|团队/gi;
/** The words with which minutes describe themselves. */
const OF_MINUTES = /^(?:English|Markdown|Minutehand)$/;

function isKnownWord(word: string, meeting: Meeting): boolean {
  const root = DEMONYM.exec(word)?.[1];
  const forms = [
    word,
    word.replace(/(?<=.{4})s$/, ''),
    `${word}s`,
    ...(root ? [root, `${root}e`, `${root}a`, `${root}y`] : []),
  ];
  return forms.some((form) => meeting.spells(form)) || OF_MINUTES.test(word);
}

function isKnown({ name, start, end }: NameSpan, { mentions, text }: Reading, meeting: Meeting): boolean {
  const covering = mentions.filter((mention) => overlaps(mention, { start, end }));
  if (HAS_CJK.test(name)) {
    const whole = covering.some((mention) => mention.start <= start + 2 && mention.end >= start + name.length);
    return whole || meeting.spells(name.length > 1 ? name : text.slice(start, end));
  }
  // "Mina Becker" is nobody, though Mina Okafor and Tom Becker are both here.
  const [first, second] = covering.map(({ people }) => people.filter(({ standing }) => standing !== 'mentioned'));
  if (first?.length && second?.length && !first.some((person) => second.includes(person))) return meeting.spells(name);
  return [...name.matchAll(LATIN_WORD)].every(
    (word) =>
      covering.some((mention) => overlaps(mention, { start: start + word.index, end: start + word.index + 1 })) ||
      isKnownWord(word[0], meeting),
  );
}

/** Initials and labels such as "Speaker 5" count as names only where a person would stand. */
function findLabels({ text, mentions }: Reading, meeting: Meeting): NameSpan[] {
  const acts = (match: RegExpExecArray): boolean => {
    const right = after(text, spanOf(match).end);
    const team = /^(?:QA|HR|IT|PR|UX|UI|PM|C[EFOT]O)$/.test(match[0]);
    return (
      !team && /(?:^|[,;:] |and )$/.test(before(text, match.index)) && (WILL_ACT.test(right) || SPEAKS.test(right))
    );
  };
  const stem = (label: string): string => label.replace(/ ?(?:[A-Z]|\d+)$/, '');
  const isLike = (label: string): boolean =>
    meeting.cast.people.some(({ anonymous, name }) => anonymous && name !== stem(name) && stem(name) === stem(label));
  return [
    ...[...text.matchAll(INITIALS)].filter((match) => acts(match) && !meeting.spells(match[0])),
    ...[...text.matchAll(NUMBERED_LABEL)].filter((match) => isLike(match[0])),
  ]
    .map((match) => ({ ...spanOf(match), name: match[0] }))
    .filter((label) => !mentions.some((mention) => mention.start <= label.start && mention.end >= label.end));
}

function unknownIn(reading: Reading, meeting: Meeting, translated: boolean): string[] {
  const names = translated ? [] : [...findLatinNames(reading.frame), ...findCjkNames(reading.frame, reading.language)];
  // Japanese, Korean and Chinese minutes often spell in Latin letters a product that was said in their own.
  const personal = (name: NameSpan): boolean =>
    reading.language === 'en' ||
    HAS_CJK.test(name.name) ||
    name.start === 0 ||
    /^ ?(?:[がは이가]|负责|认为|表示|提出|指出)/.test(after(reading.text, name.end)) ||
    TITLE_AFTER.test(after(reading.text, name.end));
  const unknown = names.filter((name) => personal(name) && !isKnown(name, reading, meeting));
  return [...unknown, ...findLabels(reading, meeting)].map(({ start, end }) => reading.text.slice(start, end));
}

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
  return meeting.passages.filter(
    (passage) =>
      passage.mentions.some(({ people }) => people.includes(person)) &&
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
      !meeting.cast.people.some((known) => HAS_CJK.test(known.name) === HAS_CJK.test(name)) && translated;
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
      const first = meeting.passages.find(
        ({ speaker, mentions }) => speaker === person || mentions.some(({ people }) => people.includes(person)),
      );
      if (first) findings.support.push(first);
    }
  }
  for (const name of new Set(unknown)) {
    const message = `"${name}" is not in the note. Use the name that the note gives, or leave it out.`;
    findings.problems.push({ kind: 'unknown_name', unsupported: name, message, nearest: nearestTo(subject) });
  }
  return findings;
}
