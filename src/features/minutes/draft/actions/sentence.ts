import { withoutBracket } from './bracket.ts';
import { anyOf, DUE_LEAD_WITHIN, type Fields, looksLikeOwner, namesDay, type People, tidy, wordsFor } from './parts.ts';

/** "Mina: call", "[Mina] call" or "@mina call". */
const OWNER_FIRST = /^(?:([^:\uff1a]{1,60})(?:\uff1a|: )|\[([^\]]{1,60})\]:? |(@[\p{L}\p{N}_.-]+) )(.+)$/u;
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
const LONGEST_DEADLINE_WORDS = 6;

/** An action item in running words, which stay in the task unless a mark sets them off. */
export function readSentence(text: string, people: People, hasOwner: boolean): Fields {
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
export function deadlineWithin(text: string): string | undefined {
  for (const lead of [...text.matchAll(DUE_LEAD_WITHIN)].slice(-3).reverse()) {
    const words = text.slice(lead.index + lead[0].length).split(' ', LONGEST_DEADLINE_WORDS);
    for (let count = words.length; count > 0; count--) {
      const phrase = tidy(words.slice(0, count).join(' ').replace(/\)$/, ''));
      if (!/^[\d.]+$/.test(phrase) && /^\p{Ll}{3}$/u.exec(phrase) === null && namesDay(phrase)) return phrase;
    }
  }
  return undefined;
}
