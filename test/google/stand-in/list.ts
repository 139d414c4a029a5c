import { randomBytes } from 'node:crypto';
import { invalid, notFound } from './errors.ts';

export interface StoredTask {
  id: string;
  title: string;
  status: 'needsAction' | 'completed';
  updated: string;
  notes?: string;
  due?: string;
  completed?: string;
  parent?: string;
  hidden?: boolean;
  deleted?: boolean;
  assignmentInfo?: { surfaceType: 'DOCUMENT' | 'SPACE'; linkToTask: string };
  /** Never shown by the API, but it limits moves. */
  repeats?: boolean;
}

export const newId = () => randomBytes(16).toString('base64url');

/** One task list. The order of `tasks` is the user's order among siblings. */
export class StoredList {
  readonly id = newId();
  tasks: StoredTask[] = [];
  updated: string;

  constructor(
    public title: string,
    private readonly stamp: () => string,
  ) {
    this.updated = stamp();
  }

  /** Adds a task at the end, as if typed in Google's apps. `due` may be a bare day. */
  add(fields: Partial<StoredTask> & { title: string }) {
    const task: StoredTask = { id: newId(), status: 'needsAction', updated: this.stamp(), ...fields };
    if (task.due) task.due = `${task.due.slice(0, 10)}T00:00:00.000Z`;
    if (task.hidden) task.status = 'completed';
    if (task.status === 'completed') task.completed ??= task.updated;
    this.tasks.push(task);
    return task;
  }

  get live() {
    return this.tasks.filter((task) => !task.deleted);
  }

  find(id: string) {
    if (!/^[\w-]{16,}$/.test(id)) throw invalid('Invalid task ID');
    const task = this.tasks.find((candidate) => candidate.id === id);
    if (!task) throw notFound('Task not found.');
    return task;
  }

  childrenOf(task: StoredTask) {
    return this.live.filter((child) => child.parent === task.id);
  }

  edit(task: StoredTask, fields: Partial<StoredTask>) {
    Object.assign(task, fields, { updated: this.stamp() });
  }

  setStatus(task: StoredTask, status: StoredTask['status']) {
    if (status === 'needsAction') return this.edit(task, { status, completed: undefined, hidden: undefined });
    this.edit(task, { status, completed: task.completed ?? this.stamp() });
    for (const child of this.childrenOf(task)) this.setStatus(child, status);
  }

  delete(task: StoredTask) {
    for (const child of this.childrenOf(task)) this.delete(child);
    this.edit(task, { deleted: true });
  }

  /** Without `parent` the task goes to the top level, and without `previous` to first place. */
  place(task: StoredTask, parentId?: string, previousId?: string) {
    const [parent, previous] = [parentId, previousId].map((id) => (id ? this.find(id) : undefined));
    for (const anchor of [parent, previous]) {
      if (anchor && (anchor.hidden || anchor.deleted || task.hidden || anchor === task)) throw invalid('Invalid Value');
    }
    if (parent && [parent, task].some((one) => one.assignmentInfo || one.repeats)) throw invalid('Invalid parent');
    if (previous && previous.parent !== parentId) throw invalid('Previous task is not a sibling');
    this.remove(task);
    this.tasks.splice(previous ? this.tasks.indexOf(previous) + 1 : 0, 0, task);
    this.edit(task, { parent: parentId });
  }

  /** Leaves no tombstone, like a move to another list. */
  remove(task: StoredTask) {
    this.tasks = this.tasks.filter((other) => other !== task);
  }

  /** Displaced siblings get a new position without a new `updated`. */
  positions() {
    const counts = new Map<string | undefined, number>();
    return new Map(
      this.tasks.map((task) => {
        const index = counts.get(task.parent) ?? 0;
        counts.set(task.parent, index + 1);
        return [task, String(index).padStart(20, '0')];
      }),
    );
  }
}
