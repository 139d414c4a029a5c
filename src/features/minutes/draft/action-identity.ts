import type { DraftAction } from './action-items.ts';

/** An action item whose number stays the same from one revision to the next. */
export interface NumberedAction extends DraftAction {
  item: number;
}

export interface SavedAction extends NumberedAction {
  /** `due` as a day or an ISO time, where it names one. */
  dueDate: string | null;
}

const SAME_TASK = 0.6;
const FILLER = /\b(?:the|an?|to|of|for|and|on|in|with)\b/g;
const fold = (text: string | null): string => (text ?? '').normalize('NFKC').toLowerCase();

/**
 * Gives each action the number of the earlier one that it repeats or rewords, and a new number otherwise. Todos hang on
 * these numbers, so a revision makes no duplicates.
 */
export function numberActions(actions: DraftAction[], earlier: NumberedAction[]): NumberedAction[] {
  const earlierTerms = earlier.map((action) => termsOf(action.task));
  const pairs = actions.flatMap((action, at) => {
    const terms = termsOf(action.task);
    return earlier.flatMap((old, oldAt) => {
      const likeness = overlap(terms, earlierTerms[oldAt] as Set<string>);
      const sameOwner = fold(action.owner) === fold(old.owner);
      const sameDue = action.due === old.due;
      // The more else the two share, the fewer words they need to.
      const enough = likeness >= (!sameOwner ? 0.8 : sameDue && action.due !== null ? 0.4 : SAME_TASK);
      return enough ? [{ at, item: old.item, score: likeness + (sameOwner ? 0.05 : 0) + (sameDue ? 0.01 : 0) }] : [];
    });
  });
  const numbers = new Map<number, number>();
  const taken = new Set<number>();
  for (const { at, item } of pairs.sort((a, b) => b.score - a.score)) {
    if (numbers.has(at) || taken.has(item)) continue;
    numbers.set(at, item);
    taken.add(item);
  }
  let highest = earlier.reduce((max, action) => Math.max(max, action.item), 0);
  return actions.map((action, at) => ({ ...action, item: numbers.get(at) ?? ++highest }));
}

/** Word stems, and pairs of characters in scripts that do not space their words. */
function termsOf(task: string): Set<string> {
  const words = fold(task)
    .replace(FILLER, ' ')
    .match(/\p{Lo}+|[^\p{Lo}\p{P}\p{S}\s]+/gu) ?? [task];
  return new Set(
    words.flatMap((word) =>
      /^\p{Lo}{3}/u.test(word)
        ? [...word].slice(1).map((_, at) => word.slice(at, at + 2))
        : word.replace(/(?:ing|ed|s)$/, ''),
    ),
  );
}

/** Dice's coefficient, raised when one task only adds words to the other. */
function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  const dice = (2 * shared) / (a.size + b.size);
  return shared >= 2 && shared === Math.min(a.size, b.size) ? Math.max(dice, SAME_TASK) : dice;
}
