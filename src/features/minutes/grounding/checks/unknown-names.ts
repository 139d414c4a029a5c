import type { NameSpan } from '../../../../core/languages/name-shapes.ts';
import { ENGLISH_NAMES } from '../../../../core/languages/subjects/names.ts';
import { after, before, overlaps, spanOf } from '../../../../core/spans.ts';
import { SPEAKER_LABEL, TITLE_AFTER } from '../people/cjk-names.ts';
import { findLatinNames, LATIN_WORD } from '../people/latin-names.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Reading } from '../source/sentence.ts';
import { saysAfter } from '../text/rules.ts';
import { HAS_CJK } from '../text/script.ts';

const INITIALS = /(?<![\w-])[A-Z][a-z]?[A-Z]{1,2}(?![\w-])/g;
/** "Speaker 5" or "Grad F". */
const NUMBERED_LABEL = new RegExp(`\\b[A-Z][A-Za-z]+ (?:[A-Z]|\\d{1,2})\\b|${SPEAKER_LABEL} ?\\d{1,2}`, 'g');

export const acts = (reading: Reading, end: number): boolean =>
  saysAfter(reading, 'willAct', end) || saysAfter(reading, 'speaks', end);

export function isKnownWord(word: string, meeting: Meeting): boolean {
  const root = ENGLISH_NAMES.demonym.exec(word)?.[1];
  const forms = [
    word,
    word.replace(/(?<=.{4})s$/, ''),
    `${word}s`,
    // A product's full name, as PostgreSQL is of Postgres.
    ...(/.[A-Z]/.test(word) ? [1, 2, 3].map((cut) => word.slice(0, Math.max(4, word.length - cut))) : []),
    ...(root ? [root, `${root}e`, `${root}a`, `${root}y`, `${root.replace(/(.)\1$/, '$1')}land`] : []),
  ];
  return forms.some((form) => meeting.spells(form)) || ENGLISH_NAMES.ofMinutes.test(word);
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
function findLabels(reading: Reading, meeting: Meeting): NameSpan[] {
  const { text, mentions } = reading;
  const isPerson = (match: RegExpExecArray): boolean =>
    !ENGLISH_NAMES.teams.test(match[0]) &&
    /(?:^|[,;:] )$/.test(before(text, match.index)) &&
    acts(reading, spanOf(match).end);
  const stem = (label: string): string => label.replace(/ ?(?:[A-Z]|\d+)$/, '');
  const isLike = (label: string): boolean =>
    meeting.directory.people.some(
      ({ anonymous, name }) => anonymous && name !== stem(name) && stem(name) === stem(label),
    );
  return [
    ...[...text.matchAll(INITIALS)].filter((match) => isPerson(match) && !meeting.spells(match[0])),
    ...[...text.matchAll(NUMBERED_LABEL)].filter((match) => isLike(match[0])),
  ]
    .map((match) => ({ ...spanOf(match), name: match[0] }))
    .filter((label) => !mentions.some((mention) => mention.start <= label.start && mention.end >= label.end));
}

/** The names in a sentence that the note does not have. */
export function unknownIn(reading: Reading, meeting: Meeting): string[] {
  const { frame, text, rules } = reading;
  // Japanese, Korean and Chinese minutes often spell in Latin letters a product that was said in their own.
  const isPersonal = ({ start, end }: NameSpan): boolean =>
    !rules.names || start === 0 || acts(reading, end) || TITLE_AFTER.test(after(text, end));
  // "100 Mgas/s"
  const isUnit = ({ start, end }: NameSpan): boolean => before(frame, start, 2) === '\0 ' && text[end] === '/';
  const names = [
    ...findLatinNames(frame).filter((name) => isPersonal(name) && !isUnit(name)),
    ...(rules.names?.findAll(frame) ?? []),
  ];
  const unknown = names.filter((name) => !isKnown(name, reading, meeting));
  return [...unknown, ...findLabels(reading, meeting)].map(({ start, end }) => text.slice(start, end));
}
