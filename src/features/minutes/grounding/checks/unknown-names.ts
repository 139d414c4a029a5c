import { findCjkNames, TITLE_AFTER } from '../people/cjk-names.ts';
import { findLatinNames, LATIN_WORD, type NameSpan } from '../people/latin-names.ts';
import { WILL_ACT } from '../source/cues.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Reading } from '../source/sentence.ts';
import { after, before, overlaps, spanOf } from '../text/patterns.ts';
import { HAS_CJK } from '../text/script.ts';

const INITIALS = /(?<![\w-])[A-Z][a-z]?[A-Z]{1,2}(?![\w-])/g;
const SPEAKS =
  /^ (?:said|says|asked|noted|thinks|thought|(?:propos|suggest|report|explain|mention|agre|rais|volunteer)(?:ed|e?s))\b/;
const NUMBERED_LABEL = /(?:\b[A-Z][A-Za-z]+ (?:[A-Z]|\d{1,2})\b|(?:说话人|发言人|참석자|화자|話者) ?\d{1,2})/g;
const DEMONYM = /^(.{4,}?)(?:i?ans?|ese|ish)$/;
/** The words with which minutes describe themselves. */
const OF_MINUTES = /^(?:English|Markdown|Minutehand)$/;

function isKnownWord(word: string, meeting: Meeting): boolean {
  const root = DEMONYM.exec(word)?.[1];
  const forms = [
    word,
    word.replace(/(?<=.{4})s$/, ''),
    `${word}s`,
    // A product's full name, as PostgreSQL is of Postgres.
    ...(/.[A-Z]/.test(word) ? [1, 2, 3].map((cut) => word.slice(0, Math.max(4, word.length - cut))) : []),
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

/** The names in a sentence that the note does not have. */
export function unknownIn(reading: Reading, meeting: Meeting, translated: boolean): string[] {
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
