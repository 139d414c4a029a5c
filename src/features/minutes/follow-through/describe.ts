import type { SavedAction } from '../draft/action-identity.ts';

export interface ActionItem {
  item: number;
  task: string;
  owner: string | null;
  /** A day or an ISO time. */
  due: string | null;
  /** The deadline as the minutes give it. */
  due_text: string | null;
}

export function describeAction({ item, task, owner, due, dueDate }: SavedAction): ActionItem {
  return { item, task, owner, due: dueDate, due_text: due };
}
