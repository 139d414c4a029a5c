import { holdsTerm, searchable } from '../../../core/search/terms.ts';
import type { Task } from '../client/shapes.ts';

/** Lives as long as the cached task does. */
const foldedTexts = new WeakMap<Task, string>();

/** Whether a task's title and notes hold every term from `searchTerms`. */
export function mentions(terms: readonly string[]): (task: Task) => boolean {
  return (task) => {
    const text = foldedTexts.get(task) ?? searchable(`${task.title} ${task.notes ?? ''}`);
    foldedTexts.set(task, text);
    return terms.every((term) => holdsTerm(text, term));
  };
}
