import type { tasks_v1 } from '@googleapis/tasks';
import { z } from 'zod';
import { GoogleFailure } from './failures.ts';
import type { Sender } from './sender.ts';
import {
  type Page,
  type Task,
  type TaskList,
  taskListPageShape,
  taskListShape,
  taskPageShape,
  taskShape,
} from './shapes.ts';

/** `null` clears a field, and `due` is a day. */
export interface TaskFields {
  title?: string;
  notes?: string | null;
  due?: string | null;
  status?: Task['status'];
}

export interface TaskPosition {
  parent?: string;
  previous?: string;
}

/** Deletes and clear answer without a body. */
const nothing = z.union([z.literal(''), z.object({})]);

/** The Tasks API for one user. Listings are complete, unordered and free of duplicates. */
export class TasksApi {
  constructor(readonly sender: Sender) {}

  lists(): Promise<TaskList[]> {
    return everyPage((pageToken) =>
      this.sender.send(taskListPageShape, (google) => google.tasklists.list({ maxResults: 1000, pageToken })),
    );
  }

  list(tasklist: string): Promise<TaskList> {
    return this.sender.send(taskListShape, (google) => google.tasklists.get({ tasklist }));
  }

  insertList(title: string): Promise<TaskList> {
    return this.sender.sendOnce(taskListShape, (google) => google.tasklists.insert({ requestBody: { title } }));
  }

  renameList(tasklist: string, title: string): Promise<TaskList> {
    return this.sender.send(taskListShape, (google) => google.tasklists.patch({ tasklist, requestBody: { title } }));
  }

  async deleteList(tasklist: string): Promise<void> {
    await this.sender.send(nothing, (google) => google.tasklists.delete({ tasklist }));
  }

  tasks(tasklist: string, showHidden: boolean): Promise<Task[]> {
    const query = { tasklist, showHidden, showCompleted: true, showAssigned: true, maxResults: 100 };
    return everyPage((pageToken) =>
      this.sender.send(taskPageShape, (google) => google.tasks.list({ ...query, pageToken })),
    );
  }

  async task(tasklist: string, task: string): Promise<Task> {
    // Anything else could change the request's path, as ".." would.
    if (!/^[\w=-]+$/.test(task)) throw new GoogleFailure('google_not_found');
    const found = await this.sender.send(taskShape, (google) => google.tasks.get({ tasklist, task }));
    if (found.deleted) throw new GoogleFailure('google_not_found');
    return found;
  }

  insertTask(tasklist: string, fields: TaskFields, place: TaskPosition): Promise<Task> {
    return this.sender.sendOnce(taskShape, (google) =>
      google.tasks.insert({ tasklist, ...place, requestBody: body(fields) }),
    );
  }

  patchTask(tasklist: string, task: string, fields: TaskFields): Promise<Task> {
    return this.sender.send(taskShape, (google) => google.tasks.patch({ tasklist, task, requestBody: body(fields) }));
  }

  moveTask(tasklist: string, task: string, destination: string, place: TaskPosition): Promise<Task> {
    const destinationTasklist = destination === tasklist ? undefined : destination;
    return this.sender.send(taskShape, (google) =>
      google.tasks.move({ tasklist, task, destinationTasklist, ...place }),
    );
  }

  async deleteTask(tasklist: string, task: string): Promise<void> {
    await this.sender.send(nothing, (google) => google.tasks.delete({ tasklist, task }));
  }

  async clear(tasklist: string): Promise<void> {
    await this.sender.send(nothing, (google) => google.tasks.clear({ tasklist }));
  }
}

function body(fields: TaskFields): tasks_v1.Schema$Task {
  return { ...fields, due: fields.due && `${fields.due}T00:00:00.000Z` };
}

async function everyPage<Item extends { id: string }>(
  read: (pageToken?: string) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items = new Map<string, Item>();
  const tokens = new Set<string | undefined>();
  for (let token: string | undefined; !tokens.has(token); ) {
    tokens.add(token);
    const page = await read(token);
    for (const item of page.items ?? []) items.set(item.id, item);
    if (!page.nextPageToken) return [...items.values()];
    token = page.nextPageToken;
  }
  throw new GoogleFailure('google_unavailable', 'its pages ran in a circle');
}
