import { z } from 'zod';
import type { SavedAction } from '../draft/action-identity.ts';

export const actionItemSchema = z.object({
  item: z.number(),
  task: z.string(),
  owner: z.string().nullable(),
  /** A day or an ISO time. */
  due: z.string().nullable(),
  /** The deadline as the minutes give it. */
  due_text: z.string().nullable(),
});
export type ActionItem = z.infer<typeof actionItemSchema>;

export function describeAction({ item, task, owner, due, dueDate }: SavedAction): ActionItem {
  return { item, task, owner, due: dueDate, due_text: due };
}

/** They say the same, wherever in the minutes they stand. */
export function readAlike(a: SavedAction[], b: SavedAction[]): boolean {
  return JSON.stringify(a.map(describeAction)) === JSON.stringify(b.map(describeAction));
}
