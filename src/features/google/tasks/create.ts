import { setTimeout as sleep } from 'node:timers/promises';
import { AppError } from '../../../core/errors.ts';
import { failedWith } from '../client/failures.ts';
import type { Task, TaskList } from '../client/shapes.ts';
import type { TaskFields } from '../client/tasks-api.ts';
import { type Located, locate } from './locate.ts';
import { findPosition } from './place.ts';
import { ANEW, type GoogleTasks, LISTS } from './reader.ts';

/** Google's `updated` is compared with this server's clock. */
const CLOCK_SKEW_MS = 2000;

interface NewTask extends TaskFields {
  title: string;
  /** An id or title. Without it, the list of `parent` or `previous`, or else the default list. */
  list?: string;
  parent?: string;
  previous?: string;
}

export async function createTask(
  google: GoogleTasks,
  { list: name, parent, previous, ...fields }: NewTask,
): Promise<Located> {
  const neighbour = parent ?? previous;
  const list = !name && neighbour ? (await locate(google, neighbour)).list : await google.list(name ?? '@default');
  const place = await findPosition(google, list, { parent, previous });
  // Google would put each new subtask first, and so reverse a checklist.
  if (place.parent && !place.previous) {
    place.previous = (await google.tasks(list.id, { notBefore: ANEW })).findLast(
      (task) => task.parent === place.parent,
    )?.id;
  }
  const isTwin = (task: Task): boolean =>
    task.title.trim() === fields.title.trim() &&
    (task.notes ?? '').trim() === (fields.notes ?? '').trim() &&
    task.due === (fields.due ?? undefined) &&
    task.parent === place.parent;
  const task = await google.write([list.id], [], () =>
    createOnce(google, {
      send: () => google.api.insertTask(list.id, fields, place),
      findTwins: async () =>
        (await google.api.tasks(list.id, false)).filter((task) => isTwin(task) && !google.lastSeenIn(task.id)),
      checkWith: 'google_task_list',
    }),
  );
  google.remember(task, list.id);
  return { task, list };
}

export async function createList(google: GoogleTasks, title: string): Promise<TaskList> {
  const before = new Set((await google.lists()).map(({ id }) => id));
  return google.write([LISTS], [], () =>
    createOnce(google, {
      send: () => google.api.insertList(title),
      findTwins: async () => (await google.api.lists()).filter((list) => list.title === title && !before.has(list.id)),
      checkWith: 'google_tasklist_list',
    }),
  );
}

interface Creation<Made> {
  send(): Promise<Made>;
  /** Things like the one sent, other than those known to be older. */
  findTwins(): Promise<Made[]>;
  checkWith: string;
}

/** Google has no idempotency key. After a lost answer this looks, and sends again only if nothing can have arrived. */
async function createOnce<Made extends { updated?: string }>(
  google: GoogleTasks,
  creation: Creation<Made>,
): Promise<Made> {
  const sentAt = google.now();
  for (let attempt = 1; ; attempt++) {
    try {
      return await creation.send();
    } catch (error) {
      if (!failedWith(error, 'google_unavailable', 'google_timeout')) throw error;
      await sleep(google.api.sender.patience.firstPauseMs * 2 ** attempt);
      const twins = await creation.findTwins().catch(() => undefined);
      const made = twins?.find(({ updated = '' }) => Date.parse(updated) >= sentAt - CLOCK_SKEW_MS);
      if (made) return made;
      // A request that timed out may still be on its way.
      if (twins?.length !== 0 || error.code === 'google_timeout') {
        throw new AppError('google_create_unconfirmed', `${error.message} It may or may not have been created.`, {
          fix: {
            tool: `Look for it with ${creation.checkWith} before creating it again.`,
            page: 'Look for it in Google Tasks before you send it again.',
          },
        });
      }
      if (attempt === 2) throw error;
    }
  }
}
