import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { googleTaskStatuses } from '../../google/index.ts';
import type { Handoff } from './handoffs.ts';

export const googleProgressSchema = z.object({
  id: z.string(),
  taskListId: z.string(),
  status: z.enum(['pending', 'done', 'deleted', 'unknown']),
});
type GoogleProgress = z.infer<typeof googleProgressSchema>;

export async function googleTasksOf(
  ctx: Context,
  handoffs: Handoff[],
): Promise<Map<Handoff | undefined, GoogleProgress>> {
  if (!ctx.config.GOOGLE_CLIENT_ID) return new Map();
  const sent = handoffs.flatMap((handoff) => {
    const { googleTaskId: id, googleListId: taskListId } = handoff;
    return id && taskListId ? { handoff, id, taskListId } : [];
  });
  const statuses = await googleTaskStatuses(ctx, sent);
  return new Map(
    sent.map(({ handoff, ...task }) => [handoff, { ...task, status: statuses.get(task.id) ?? 'unknown' }]),
  );
}
