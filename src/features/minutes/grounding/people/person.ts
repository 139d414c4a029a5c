import { givenNames } from '../../../../core/languages/name-shapes.ts';
import { ENGLISH_NAMES } from '../../../../core/languages/subjects/names.ts';
import type { Span } from '../../../../core/spans.ts';
import { foldText } from '../../../../core/text.ts';
import type { Rules } from '../text/rules.ts';
import { HAS_CJK } from '../text/script.ts';
import { SPEAKER_LABEL } from './cjk-names.ts';
import { LATIN_WORD } from './latin-names.ts';
import { isNameLike, otherFormsOf } from './lexicon.ts';

export interface Person {
  name: string;
  /** A speaker, on the attendee list, or only talked about. */
  standing: 'speaker' | 'listed' | 'mentioned';
  /** The label is no name, but a role, a number or bare initials. */
  anonymous: boolean;
  initials: string[];
  /** The anonymous speakers who may be this person. */
  voices: Set<Person>;
}

export interface Mention extends Span {
  /** More than one where two people share the name. */
  people: Person[];
}

const NUMBERED = new RegExp(`^${SPEAKER_LABEL} ?[\\dA-Z]+$`);
const ROLE_NOUN = new RegExp(`^(?:${ENGLISH_NAMES.roleNoun})$`);

export function newPerson(name: string, standing: Person['standing']): Person {
  const parts = partsOf(name);
  const nameless = HAS_CJK.test(name)
    ? NUMBERED.test(name)
    : !parts.some((part) =>
        part.length > 3 || /^.[a-z]+$/.test(part) ? isNameLike(part) && !/^(?:PhD|Grad|Postdoc)$/.test(part) : false,
      );
  return { name, standing, anonymous: nameless, initials: [], voices: new Set() };
}

/** A display name without what people add to it: `Mina Okafor (she/her) | Ops`. */
function bareName(name: string): string {
  return name.replace(/[([][^()[\]]*[)\]]|(?: [-–|@]|\||- ).*$/g, ' ').trim() || name;
}

function partsOf(name: string): string[] {
  return bareName(name).match(LATIN_WORD) ?? [];
}

export function latinKey(name: string): string {
  return (foldText(name).match(LATIN_WORD) ?? []).map((part) => part.replace(/^0+(?=\d)/, '')).join(' ');
}

/** The ways in which English text may refer to the person, as `latinKey` gives them. */
export function latinAliases({ name, anonymous }: Person): string[] {
  const parts = latinKey(bareName(name)).split(' ');
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const aliases = [latinKey(name), parts.join(' ')];
  if (anonymous) {
    // "The professor" for "Professor B", and "marketing" for "Marketing Expert", as "the designer" for any designer.
    const lettered = /^(?:.|\d+)$/.test(last);
    const field = ROLE_NOUN.test(last) && parts.length > 1 && last !== 'manager' ? [parts.slice(0, -1).join(' ')] : [];
    const shorter = field.length > 0 && parts.length > 2 ? [parts.slice(1).join(' ')] : [];
    return [...aliases, ...field, ...shorter, ...(lettered ? [first] : /[eo]r$/.test(last) ? [last] : [])];
  }
  const forms = otherFormsOf(first);
  const shortened = parts.length > 1 ? [`${first} ${last}`, `${first[0]} ${last}`, `${first} ${last[0]}`] : [];
  const single = parts.filter(
    (part) => part.length > 1 && !/^(?:de|da|van|von|la|le|al|jr|sr|dr|mr|ms|\d+)$/.test(part),
  );
  return [
    ...aliases,
    ...shortened,
    ...single,
    ...bareName(name)
      .split(' ')
      .filter((word) => word.includes('-'))
      .map(latinKey),
    ...forms,
    ...(parts.length > 1 ? forms.map((form) => `${form} ${last}`) : []),
  ];
}

export function initialsOf({ name }: Person): string[] {
  const parts = partsOf(name);
  if (parts.length < 2 || HAS_CJK.test(name)) return [];
  return [parts, [parts[0], parts.at(-1)], parts.slice(0, 2)].map((some) =>
    some
      .map((part) => part?.[0])
      .join('')
      .toLowerCase(),
  );
}

/** The whole name, and those of its parts that are long enough to be told from ordinary words. */
export function cjkAliases({ name, anonymous }: Person, { names }: Rules): string[] {
  const parts = bareName(name).split(/[ \u30fb]+/);
  return [parts.join(''), ...(anonymous ? [] : (names?.shortForms ?? givenNames)(parts))];
}
