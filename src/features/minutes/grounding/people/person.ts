import { foldText } from '../../../../core/text.ts';
import type { Span } from '../text/patterns.ts';
import { HAS_CJK } from '../text/script.ts';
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

const NUMBERED = /^(?:说话人|說話人|发言人|讲话人|참석자|화자|발화자|話者|発言者|スピーカー|参加者) ?[\dA-Z]+$/;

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
  // "The professor" for "Professor B", and "the designer" for "Industrial Designer".
  if (anonymous) return [...aliases, ...(/^(?:.|\d+)$/.test(last) ? [first] : /[eo]r$/.test(last) ? [last] : [])];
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
  return [parts, [parts[0], parts.at(-1)]].map((some) =>
    some
      .map((part) => part?.[0])
      .join('')
      .toLowerCase(),
  );
}

/** The whole name, and those of its parts that are long enough to be told from ordinary words. */
export function cjkAliases({ name, anonymous }: Person, japanese: boolean): string[] {
  const parts = bareName(name).split(/[ ・]+/);
  const whole = parts.join('');
  if (anonymous) return [whole];
  if (parts.length > 1) return [whole, ...parts.filter((part) => part.length > 1 || (japanese && part === parts[0]))];
  if (japanese)
    return [whole, ...(whole.length > 2 && !/[ァ-ヺ]/.test(whole) ? [whole.slice(0, whole[1] === '々' ? 3 : 2)] : [])];
  return [whole, ...(whole.length === 3 ? [whole.slice(1)] : [])];
}
