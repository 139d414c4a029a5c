import { AppError } from '../../../core/errors.ts';
import { foldText } from '../../../core/text.ts';
import type { Task, TaskList } from '../client/shapes.ts';
import type { TasksApi } from '../client/tasks-api.ts';
import { FRESH_MS, type Freshness, type ReadingCache } from './cache.ts';
import { displayOrder } from './order.ts';

/** The subject that stands for the user's list of lists. Every other subject is a list's id. */
export const LISTS = '@lists';

/** Tells every replica which of a user's lists have been written to. */
export interface Revisions {
  of(subject: string): string | undefined;
  bump(subjects: string[], taskIds: string[]): Promise<void>;
}

/** As `notBefore`, this asks Google whatever the cache holds. */
export const ANEW = Number.POSITIVE_INFINITY;

/** One user's Google Tasks for the length of one operation. */
export class GoogleTasks {
  constructor(
    readonly api: TasksApi,
    /** Keeps this link's entries in the cache apart from all others. */
    private readonly linkId: string,
    private readonly cache: ReadingCache,
    private readonly revisions: Revisions,
    readonly startedAt: number,
  ) {}

  now(): number {
    return this.cache.now();
  }

  get fresh(): number {
    return this.startedAt - FRESH_MS;
  }

  lists(notBefore = this.fresh): Promise<TaskList[]> {
    return this.cache.read(`${this.linkId} lists`, this.freshness(LISTS, notBefore), () => this.api.lists());
  }

  /** The lists as last read, however old, without asking Google. */
  formerLists(): Promise<TaskList[]> | undefined {
    return this.cache.peek(`${this.linkId} lists`, this.freshness(LISTS, 0));
  }

  defaultList(): Promise<TaskList> {
    const freshness = this.freshness(LISTS, this.fresh);
    return this.cache.read(`${this.linkId} default`, freshness, () => this.api.list('@default'));
  }

  /** Finds a list by id, by title, or as `@default`. */
  async list(name: string, notBefore = this.fresh): Promise<TaskList> {
    if (name === '@default') return this.defaultList();
    let lists = await this.lists(notBefore);
    if (listsNamed(lists, name).length === 0) lists = await this.lists(this.startedAt);
    const [list, ...others] = listsNamed(lists, name);
    if (list && others.length === 0) return list;
    if (list) {
      throw new AppError('google_list_ambiguous', `${others.length + 1} Google task lists are called "${name}".`, {
        fix: { tool: 'Name the list by its id.', page: 'Rename one of them in Google Tasks.' },
        choices: [list, ...others].map(({ id }) => id),
      });
    }
    if (foldText(name) === 'default') return this.defaultList();
    throw new AppError('google_list_not_found', `No Google task list has the id or title "${name}".`, {
      choices: lists.slice(0, 50).map(({ id, title }) => `${title} (${id})`),
    });
  }

  /** In display order. Hidden tasks are a list's whole history, so they are read only when wanted. */
  tasks(listId: string, { hidden = false, notBefore = this.fresh } = {}): Promise<Task[]> {
    const freshness = this.freshness(listId, notBefore);
    const key = (withHidden: boolean): string => `${this.linkId} ${listId} ${withHidden}`;
    const whole = hidden ? undefined : this.cache.peek<Task[]>(key(true), freshness);
    if (whole) return whole.then((tasks) => displayOrder(tasks.filter((task) => !task.hidden)));
    return this.cache.read(key(hidden), freshness, async () => {
      const tasks = (await this.api.tasks(listId, hidden)).filter((task) => !task.deleted);
      this.cache.remember(this.linkId, listId, tasks);
      return displayOrder(tasks);
    });
  }

  /** Runs a write. Even one that failed may have arrived, so what was read before it is dropped either way. */
  async write<Result>(subjects: string[], taskIds: string[], run: () => Promise<Result>): Promise<Result> {
    try {
      return await run();
    } finally {
      await this.revisions.bump(subjects, taskIds);
    }
  }

  remember(task: Task, listId: string): void {
    this.cache.remember(this.linkId, listId, [task]);
  }

  lastSeenIn(taskId: string): string | undefined {
    return this.cache.lastSeenIn(this.linkId, taskId);
  }

  private freshness(subject: string, notBefore: number): Freshness {
    return { revision: this.revisions.of(subject), notBefore };
  }
}

function listsNamed(lists: TaskList[], name: string): TaskList[] {
  const folded = foldText(name.trim());
  const tests: ((list: TaskList) => boolean)[] = [
    ({ id }) => id === name,
    ({ title }) => title === name,
    ({ title }) => foldText(title.trim()) === folded,
  ];
  return tests.map((test) => lists.filter(test)).find((found) => found.length > 0) ?? [];
}
