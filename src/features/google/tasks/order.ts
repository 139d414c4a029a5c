import type { Task } from '../client/shapes.ts';

/** The user's own order, each task followed by its subtasks. One whose parent is absent comes last. */
export function displayOrder(tasks: readonly Task[]): Task[] {
  const sorted = tasks.toSorted((a, b) => compare(a.position, b.position) || compare(a.id, b.id));
  const children = new Map<string | undefined, Task[]>();
  for (const task of sorted) {
    if (!children.get(task.parent)?.push(task)) children.set(task.parent, [task]);
  }
  const ids = new Set(tasks.map((task) => task.id));
  const orphans = [...children].flatMap(([parent, group]) => (parent && !ids.has(parent) ? group : []));

  const ordered = new Set<Task>();
  // `sorted` comes last so that even tasks whose parents form a circle are shown.
  const pending = [...(children.get(undefined) ?? []), ...orphans, ...sorted].reverse();
  for (let task = pending.pop(); task; task = pending.pop()) {
    if (ordered.has(task)) continue;
    ordered.add(task);
    pending.push(...(children.get(task.id) ?? []).toReversed());
  }
  return [...ordered];
}

/** Every task below `id`, parents first, from tasks in display order. */
export function descendants(ordered: readonly Task[], id: string): Task[] {
  const family = new Set<string | undefined>([id]);
  return ordered.filter((task) => task.id !== id && family.has(task.parent) && family.add(task.id));
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
