import { MINUTES_WORDS } from '../../../../core/languages/subjects/minutes.ts';
import { columnRole, isUndecided } from '../vocabulary.ts';
import {
  anyOf,
  type Fields,
  isDeadline,
  looksLikeOwner,
  namesDay,
  type People,
  withoutDueLead,
  wordsFor,
} from './parts.ts';

const SEPARATORS = String.raw`(\uff08,;\u3001\uff0c\uff1b|/—–`;
const LABELS = Object.values(MINUTES_WORDS).flatMap(({ columns }) => Object.values(columns).flat());
/** "Owner:", "(Due date:". */
const LABEL = new RegExp(String.raw`(?:^|[\s${SEPARATORS}])(${anyOf(LABELS)}) ?[:\uff1a]`, 'gi');
const LOOSE_ENDS = new RegExp(String.raw`^[\s,;:|—–-]+|[\s${SEPARATORS}.\u3002-]{1,9}$`, 'g');
/** The dashes of "Mina – call the bank – Friday". */
const BETWEEN_PARTS = / (?:--?|[–|/·→]|->) | ?— ?/;
/** "Call the bank (Mina, Friday)". */
const CLOSING_BRACKET = /^(.+?) ?[(\uff08[]([^()\uff08\uff09[\]]{1,90})[)\uff09\]]$/;
/** "Call the bank, Mina, Friday". */
const AFTER_COMMAS = /^(.+), ([^,()]{1,60}), ([^,()]{1,60})$/;
/** "Mina: call", "[Mina] call" or "@mina call". */
const OWNER_FIRST = /^(?:([^:\uff1a]{1,60})(?:\uff1a|: )|\[([^\]]{1,60})\]:? |(@[\p{L}\p{N}_.-]+) )(.+)$/u;
/** "Action 1:" or "AI(Mina):". */
const NUMBERED_LABEL = new RegExp(String.raw`^${anyOf(wordsFor('labels'))}(?: ?#?\d{1,3}| ?\(([^()]{1,60})\)): `, 'i');
/** "Call the bank: Mina, Friday", with a colon or a dash. */
const AFTER_LAST_MARK = new RegExp(`^(.+)(?:: |${BETWEEN_PARTS.source})(.{1,90})$`);
/** "Call the bank @mina", but not "Call @mina" or "Write to @mina". */
const HANDLE_AFTER = new RegExp(
  String.raw`^(\S+ .*\S)(?<! ${anyOf(wordsFor('recipients'))}) (@[\p{L}\p{N}_.-]+)( .+)?$`,
  'u',
);
/** "Mina calls the bank" and "Mina, call the bank", but not "Mark the date". */
const SUBJECT = new RegExp(
  String.raw`^(\p{Lu}\S*?(?: \p{Lu}\S*?)?),? (?!${anyOf([...wordsFor('filler'), ...wordsFor('nameLinks')])} )\p{Ll}`,
  'u',
);
const subjectOf = (verbs: string[]): RegExp => new RegExp(`^(.{1,60}?) ${anyOf(verbs)} `);
const [PROMISE, ASSIGNMENT] = [subjectOf(wordsFor('promises')), subjectOf(wordsFor('assigns'))];
const DUE_LEAD = new RegExp(String.raw`(?<=[\s(])${anyOf(wordsFor('dueLeads'))} `, 'gi');
const LONGEST_DEADLINE_WORDS = 6;

const tidy = (part: string): string => part.replace(LOOSE_ENDS, '');

export const startsWithLabel = (text: string): boolean => text.search(LABEL) === 0;

/** One action item written on a line, in any of the usual orders. Words that fit no part stay in the task. */
export function readBullet(text: string, people: People): Fields {
  const unnumbered = text.replace(NUMBERED_LABEL, (_, owner?: string) => (owner ? `${owner}: ` : ''));
  const [lead = '', ...labelled] = unnumbered.split(LABEL);
  const fields: Fields = {};
  let unlabelled = tidy(lead);
  for (let index = 0; index < labelled.length; index += 2) {
    const [label = '', written = ''] = labelled.slice(index, index + 2);
    const role = columnRole(label) ?? 'task';
    const value = /[(\uff08]/.test(written) ? tidy(written) : tidy(tidy(written).replace(/[)\uff09]$/, ''));
    if (role !== 'task') fields[role] = value;
    else unlabelled = unlabelled ? `${unlabelled} ${label}: ${value}` : value;
  }
  const read = readUnlabelled(unlabelled, people);
  // A label outranks a guess, and the words of a guess that lost belong to the task.
  const overruled = (read.owner && fields.owner && !read.task?.includes(read.owner)) === true;
  return { ...(overruled ? { task: unlabelled } : read), ...fields };
}

function withoutBracket(text: string, people: People): Fields & { task: string } {
  const [, before, inside = ''] = CLOSING_BRACKET.exec(text) ?? [];
  const found = before ? readBracket(inside, people) : undefined;
  return { ...found, task: found && before ? before : text };
}

function readUnlabelled(text: string, people: People): Fields {
  const [, task, owner = '', day = ''] = AFTER_COMMAS.exec(text) ?? [];
  if (people.include(owner) && namesDay(day)) return { task, owner, due: withoutDueLead(day) };
  const [, first, last = ''] = AFTER_LAST_MARK.exec(text) ?? [];
  const closing = first && !BETWEEN_PARTS.test(first) ? readBracket(last, people) : undefined;
  if (first && closing?.owner && people.include(closing.owner))
    return {
      task: tidy(first),
      owner: closing.owner,
      due: closing.due ? withoutDueLead(closing.due) : deadlineWithin(first),
    };
  const bracketed = withoutBracket(text, people);
  let parted = readParts(bracketed.task, people, bracketed);
  // "Call the bank (Mina) – Friday".
  if (!parted.owner) {
    const inner = withoutBracket(parted.task ?? '', people);
    if (inner.owner && !inner.due) parted = { ...parted, ...inner };
  }
  const sentence = readSentence(parted.task ?? '', people, parted.owner !== undefined);
  const due = parted.due ?? sentence.due;
  return { task: sentence.task, owner: parted.owner ?? sentence.owner, due: due && withoutDueLead(due) };
}

/** "(Mina, Friday)" is an owner and a deadline. "(rent, buy)" and "(Paris, London)" are part of the task. */
function readBracket(inside: string, people: People): Fields | undefined {
  if (people.include(inside)) return { owner: inside };
  const isOwner = (part: string): boolean => people.include(part) || (looksLikeOwner(part) && !namesDay(part));
  for (const comma of inside.matchAll(/[,;\u3001\uff0c] ?| [—–|/-] /g)) {
    const [first, second] = [inside.slice(0, comma.index), inside.slice(comma.index + comma[0].length)];
    if (namesDay(inside)) break;
    if ((isOwner(first) || isUndecided(first)) && isDeadline(second)) return { owner: first, due: second };
    if (namesDay(first) && isOwner(second)) return { owner: second, due: first };
  }
  const [owner = '', due = ''] = inside.split(DUE_LEAD).map(tidy);
  if (people.include(owner) && namesDay(due)) return { owner, due };
  return namesDay(inside) ? { due: inside } : undefined;
}

function readParts(text: string, people: People, found: Fields = {}): Fields {
  const parts = text.split(BETWEEN_PARTS).map(tidy).filter(Boolean);
  const inThree = parts.length === 3;
  const take = (index: number): string | undefined =>
    index >= 0 && parts.length > 1 ? parts.splice(index, 1)[0] : undefined;
  // "Next steps for the launch" starts like a vague deadline, so only a last part can be one.
  const isDue = (part: string, index: number): boolean =>
    !people.include(part) && (namesDay(part) || (index === parts.length - 1 && isDeadline(part)));
  let due = found.due ?? take(parts.findLastIndex(isDue));
  const ownerIndex = found.owner ? -1 : indexOfOwner(parts, people, inThree && due !== undefined);
  const owner = found.owner ?? take(ownerIndex);
  if (inThree && ownerIndex === 1) due ??= take(1);
  return { task: owner === found.owner && due === found.due ? text : parts.join(' – '), owner, due };
}

/** Someone who was there, or else the shortest part that is shaped like a name. The task is first in a tie. */
function indexOfOwner(parts: string[], people: People, mustHaveOne: boolean): number {
  const known = parts.findIndex((part) => people.include(part) || isUndecided(part));
  if (known >= 0) return known;
  const size = (part: string): number => (/\p{Lo}/u.test(part) ? part.length : part.split(' ').length);
  const shaped = parts.filter(looksLikeOwner);
  const candidates = shaped.length === 0 && mustHaveOne ? parts.filter((part) => size(part) <= 2) : shaped;
  return parts.lastIndexOf(candidates.toReversed().sort((a, b) => size(a) - size(b))[0] ?? '');
}

function readSentence(text: string, people: People, hasOwner: boolean): Fields {
  const due = deadlineWithin(text);
  if (hasOwner) return { task: text, due };
  const [, colon, bracket, handle, rest] = OWNER_FIRST.exec(text) ?? [];
  const named = colon ?? bracket ?? handle;
  if (named && rest && !people.include(named) && namesDay(named))
    return { ...readSentence(rest, people, false), due: named };
  if (named && (people.include(named) || looksLikeOwner(named))) {
    const { task: owner, due: beside } = withoutBracket(named, people);
    return { task: rest, owner: beside ? owner : named, due: beside ?? due };
  }
  const [, before, tagged, after = ''] = HANDLE_AFTER.exec(text) ?? [];
  const [promiser = '', ...subjects] = [PROMISE, ASSIGNMENT, SUBJECT].map((form) => form.exec(text)?.[1] ?? '');
  const owner = subjects.find((name) => people.include(name)) ?? (looksLikeOwner(promiser) ? promiser : undefined);
  const when = after.replace(/\p{Extended_Pictographic}/gu, '').trim();
  if (!owner && tagged && (!when || namesDay(when))) return { task: before, owner: tagged, due: when || due };
  return { task: text, owner, due };
}

/** "By" also starts "by 10%" and "by email", so the words stay in the task, and must name a day. */
function deadlineWithin(text: string): string | undefined {
  for (const lead of [...text.matchAll(DUE_LEAD)].slice(-3).reverse()) {
    const words = text.slice(lead.index + lead[0].length).split(' ', LONGEST_DEADLINE_WORDS);
    for (let count = words.length; count > 0; count--) {
      const phrase = tidy(words.slice(0, count).join(' ').replace(/\)$/, ''));
      if (!/^[\d.]+$/.test(phrase) && /^\p{Ll}{3}$/u.exec(phrase) === null && namesDay(phrase)) return phrase;
    }
  }
  return undefined;
}
