import { randomInt } from 'node:crypto';
import { notFound } from './errors.ts';
import { StoredList } from './list.ts';

export interface Profile {
  email: string;
  sub?: string;
  email_verified?: boolean;
  /** The Workspace domain. */
  hd?: string;
}

/** One person's Google account. */
export class Account {
  readonly profile: Profile & { sub: string };
  readonly defaultList: StoredList;
  lists: StoredList[] = [];
  /** Whether offline access was granted before, in which case only `prompt=consent` yields a refresh token. */
  authorized = false;
  private lastStamp = 0;

  constructor(
    profile: Profile,
    private readonly now: () => number,
  ) {
    this.profile = { sub: String(randomInt(2 ** 47)), email_verified: true, ...profile };
    this.defaultList = this.addList('My Tasks');
  }

  addList(title: string) {
    const list = new StoredList(title, () => this.stamp());
    this.lists.push(list);
    return list;
  }

  list(id: string) {
    const list = id === '@default' ? this.defaultList : this.lists.find((candidate) => candidate.id === id);
    if (!list) throw notFound('Task list not found.');
    return list;
  }

  private stamp() {
    this.lastStamp = Math.max(this.lastStamp, this.now());
    return new Date(this.lastStamp).toISOString();
  }
}
