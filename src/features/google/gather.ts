import { LRUCache } from 'lru-cache';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { perApp } from '../../core/services.ts';
import { failedWith } from './client/failures.ts';
import { openGoogle } from './open.ts';
import { type TaskView, viewTask } from './operations/views.ts';
import { googleIsOn } from './settings.ts';
import { browse, type Selection } from './tasks/browse.ts';
import { deadlineIn, USUAL_WAIT_MS } from './tasks/deadline.ts';

/** During an outage, only the first look at the agenda pays the usual wait. */
const WAIT_AFTER_TROUBLE_MS = 1000;

const troubledUsers = perApp(() => new LRUCache<string, true>({ max: 2000, ttl: 60_000 }));

const isOutage = (error: AppError): boolean => failedWith(error, 'google_timeout', 'google_unavailable');

/** For answers in which Google is one source among several: trouble becomes a warning, and nothing waits long. */
export async function gather(ctx: Context, selection: Selection): Promise<{ tasks: TaskView[]; warnings: string[] }> {
  if (!googleIsOn(ctx.config)) return { tasks: [], warnings: [] };
  const reader = ctx.surface === 'web' ? 'page' : 'tool';
  const troubled = troubledUsers(ctx);
  const deadline = deadlineIn(troubled.has(ctx.user.id) ? WAIT_AFTER_TROUBLE_MS : USUAL_WAIT_MS);
  try {
    const { found, failures } = await browse(await openGoogle(ctx), { ...selection, deadline });
    troubled.delete(ctx.user.id);
    return {
      tasks: found.map(viewTask),
      warnings: failures.map(
        ({ list, error }) => `The Google list "${list.title}" is left out. ${error.explain(reader)}`,
      ),
    };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    if (isOutage(error)) troubled.set(ctx.user.id, true);
    const warnings = error.code === 'google_not_linked' ? [] : [`Google tasks are left out. ${error.explain(reader)}`];
    return { tasks: [], warnings };
  }
}
