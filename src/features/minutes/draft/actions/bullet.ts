import { MINUTES_WORDS } from '../../../../core/languages/subjects/minutes.ts';
import { columnRole, isUndecided } from '../vocabulary.ts';
import { readBracket, withoutBracket } from './bracket.ts';
import {
  anyOf,
  type Fields,
  isDeadline,
  looksLikeOwner,
  namesDay,
  type People,
  SEPARATORS,
  tidy,
  withoutDueLead,
  wordsFor,
} from './parts.ts';
import { deadlineWithin, readSentence } from './sentence.ts';

const LABELS = Object.values(MINUTES_WORDS).flatMap(({ columns }) => Object.values(columns).flat());
/** "Owner:", "(Due date:". */
const LABEL = new RegExp(String.raw`(?:^|[\s${SEPARATORS}])(${anyOf(LABELS)}) ?[:\uff1a]`, 'gi');
/** The dashes of "Mina – call the bank – Friday". */
const BETWEEN_PARTS = / (?:--?|[–|/·→]|->) | ?— ?/;
/** "Call the bank, Mina, Friday". */
const AFTER_COMMAS = /^(.+), ([^,()]{1,60}), ([^,()]{1,60})$/;
/** "Action 1:" or "AI(Mina):". */
const NUMBERED_LABEL = new RegExp(String.raw`^${anyOf(wordsFor('labels'))}(?: ?#?\d{1,3}| ?\(([^()]{1,60})\)): `, 'i');
/** "Call the bank: Mina, Friday", with a colon or a dash. */
const AFTER_LAST_MARK = new RegExp(`^(.+)(?:: |${BETWEEN_PARTS.source})(.{1,90})$`);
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
