import { foldText } from '../../../core/text.ts';
import type { DraftAction } from './action-items.ts';
import { anyOf, wordsFor } from './actions/parts.ts';

/** An action item whose number stays the same from one revision to the next. */
interface NumberedAction extends DraftAction {
  item: number;
}

export interface SavedAction extends NumberedAction {
  /** `due` as a day or an ISO time, where it names one. */
  dueDate: string | null;
}

/** `finished`: its task has been ticked off. */
export type EarlierAction = NumberedAction & { finished?: boolean };

interface Wording<Action> {
  action: Action;
  owner: string;
  words: string[];
  text: string;
}

const folded = (...kinds: Parameters<typeof wordsFor>[0][]): Set<string> =>
  new Set(kinds.flatMap(wordsFor).map(foldText));
const [FILLER, REVERSALS, DUE_LEADS] = [folded('filler'), folded('reversals'), folded('dueLeads')];
const CARRIED = anyOf([...folded('carried')]);
/** "(carried over from 3 May)", "Still open:" or "– carried over". */
const CARRIED_REMARK = new RegExp(
  String.raw`[([]${CARRIED}[^()[\]]{0,40}[)\]]|^${CARRIED}[^:]{0,30}: | [-–—] ${CARRIED}.{0,30}$`,
  'g',
);
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/**
 * Gives each action the number of the earlier one that it repeats, and a new number otherwise. Todos hang on these
 * numbers. A wrong match would rewrite another task, and a missed one only adds a task, so an item in doubt is new.
 */
export function numberActions(actions: DraftAction[], earlier: EarlierAction[]): NumberedAction[] {
  const open = new Set(actions.map(wordingOf));
  const unclaimed = new Set(earlier.map(wordingOf));
  const numbers = new Map<DraftAction, number>();
  type Same = (now: Wording<DraftAction>, before: Wording<EarlierAction>) => boolean;
  const pair = (same: Same, onlyIfSole = false): void => {
    for (const now of open) {
      const [before, rival] = [...unclaimed].filter((candidate) => same(now, candidate));
      if (!before || (onlyIfSole && (rival || [...open].some((other) => other !== now && same(other, before)))))
        continue;
      numbers.set(now.action, before.action.item);
      open.delete(now);
      unclaimed.delete(before);
    }
  };
  const repeats: Same = (now, before) => now.text === before.text && now.owner === before.owner;
  pair(
    (now, before) =>
      repeats(now, before) && now.action.due === before.action.due && now.action.task === before.action.task,
  );
  pair(repeats);
  pair((now, before) => !before.action.finished && now.text === before.text, true);
  pair(
    (now, before) => !before.action.finished && now.owner === before.owner && addsDetail(now.words, before.words),
    true,
  );
  let highest = earlier.reduce((max, action) => Math.max(max, action.item), 0);
  return actions.map((action) => ({ ...action, item: numbers.get(action) ?? ++highest }));
}

/** The task's words, without the owner and deadline that a bullet may leave in it, or a remark on its age. */
function wordingOf<Action extends DraftAction>(action: Action): Wording<Action> {
  const [owner, due] = [foldText(action.owner ?? ''), foldText(action.due ?? '')];
  const task = foldText(action.task).replace(CARRIED_REMARK, '').trim();
  const bare = owner && task.startsWith(`${owner} `) ? task.slice(owner.length) : task;
  const dueAt = due ? bare.lastIndexOf(` ${due}`) : -1;
  const lead = bare.slice(0, Math.max(dueAt, 0)).split(' ');
  const undated = DUE_LEADS.has(lead.at(-1) ?? '')
    ? `${lead.slice(0, -1).join(' ')} ${bare.slice(dueAt + due.length + 1)}`
    : bare;
  const words = [...segmenter.segment(undated)]
    .filter(({ segment, isWordLike }) => isWordLike && !FILLER.has(segment))
    .map(({ segment }) => segment);
  return { action, owner, words, text: words.join(' ') || task };
}

/** The same for two items that set the same task, whatever their owner and deadline. */
export const taskWording = (action: DraftAction): string => wordingOf(action).text;

/** One has all the words of the other, in order, and the same verb: "Send the quote", "Send the signed quote to Acme". */
function addsDetail(a: string[], b: string[]): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const verbMayBeLast = /\p{Lo}/u.test(short.at(-1) ?? '');
  if (short.length < 2 || short[0] !== long[0] || (verbMayBeLast && short.at(-1) !== long.at(-1))) return false;
  let matched = 0;
  for (const word of long) {
    if (word === short[matched]) matched++;
    else if (REVERSALS.has(word)) return false;
  }
  return matched === short.length;
}
