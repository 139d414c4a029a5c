import type { Db } from './database.ts';
import { prepared } from './index.ts';

const MOST_AT_ONCE = 100;

type Waiting<Item, Answer> = { item: Item; resolve(answer: Answer): void; reject(error: unknown): void };

/**
 * Serves the calls that arrive while a statement is under way with one statement more, which spares each a round
 * trip and a commit. A lone call goes at once. `run` answers in the order of its items, and must wait for no lock,
 * since that would hold up every user.
 */
export function together<Item, Answer>(
  run: (db: Db, items: Item[]) => Promise<Answer[]>,
): (db: Db, item: Item) => Promise<Answer> {
  const queueOf = prepared(() => ({ waiting: [] as Waiting<Item, Answer>[], isBusy: false }));

  async function serve(db: Db): Promise<void> {
    const queue = queueOf(db);
    queue.isBusy = true;
    while (queue.waiting.length > 0) {
      const calls = queue.waiting.splice(0, MOST_AT_ONCE);
      try {
        const answers = await run(
          db,
          calls.map(({ item }) => item),
        );
        for (const [index, call] of calls.entries()) call.resolve(answers[index] as Answer);
      } catch (error) {
        for (const call of calls) call.reject(error);
      }
    }
    queue.isBusy = false;
  }

  return (db, item) =>
    new Promise((resolve, reject) => {
      const queue = queueOf(db);
      queue.waiting.push({ item, resolve, reject });
      if (!queue.isBusy) void serve(db);
    });
}
