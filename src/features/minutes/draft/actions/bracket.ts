import { isUndecided } from '../vocabulary.ts';
import { DUE_LEAD_WITHIN, type Fields, isDeadline, looksLikeOwner, namesDay, type People, tidy } from './parts.ts';

/** "Call the bank (Mina, Friday)". */
const CLOSING_BRACKET = /^(.+?) ?[(\uff08[]([^()\uff08\uff09[\]]{1,90})[)\uff09\]]$/;

export function withoutBracket(text: string, people: People): Fields & { task: string } {
  const [, before, inside = ''] = CLOSING_BRACKET.exec(text) ?? [];
  const found = before ? readBracket(inside, people) : undefined;
  return { ...found, task: found && before ? before : text };
}

/** "(Mina, Friday)" is an owner and a deadline. "(rent, buy)" and "(Paris, London)" are part of the task. */
export function readBracket(inside: string, people: People): Fields | undefined {
  if (people.include(inside)) return { owner: inside };
  const isOwner = (part: string): boolean => people.include(part) || (looksLikeOwner(part) && !namesDay(part));
  for (const comma of inside.matchAll(/[,;\u3001\uff0c] ?| [—–|/-] /g)) {
    const [first, second] = [inside.slice(0, comma.index), inside.slice(comma.index + comma[0].length)];
    if (namesDay(inside)) break;
    if ((isOwner(first) || isUndecided(first)) && isDeadline(second)) return { owner: first, due: second };
    if (namesDay(first) && isOwner(second)) return { owner: second, due: first };
  }
  const [owner = '', due = ''] = inside.split(DUE_LEAD_WITHIN).map(tidy);
  if (people.include(owner) && namesDay(due)) return { owner, due };
  return namesDay(inside) ? { due: inside } : undefined;
}
