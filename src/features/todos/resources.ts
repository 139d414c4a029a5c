import { invoke } from '../../core/invoke.ts';
import type { Resource } from '../../core/resource.ts';
import { listTasks } from './operations/list-tasks.ts';
import { requireRow, TASKS_URI } from './store.ts';
import { presentTask } from './task.ts';

const common = { mimeType: 'application/json', scope: 'todos:read' } as const;

export const taskResources: Resource[] = [
  {
    ...common,
    uri: TASKS_URI,
    name: 'tasks',
    description: 'The newest 200 pending todos.',
    read: async (_variables, ctx) =>
      JSON.stringify(await invoke(listTasks, { status: 'pending', order: 'newest', limit: 200 }, ctx)),
  },
  {
    ...common,
    uri: `${TASKS_URI}/{id}`,
    name: 'task',
    description: 'One todo with all its notes.',
    read: async ({ id = '' }, ctx) => {
      const row = await requireRow(ctx, /^\d{1,9}$/.test(id) ? Number(id) : 0, { evenDeleted: true });
      return JSON.stringify(presentTask(row, ctx.user.timeZone));
    },
    complete: {
      id: async (typed, ctx) => {
        const byNumber = /^\d*$/.test(typed);
        const { tasks } = await invoke(
          listTasks,
          { query: byNumber ? '' : typed.slice(0, 200), order: 'newest', limit: 200 },
          ctx,
        );
        return tasks.map(({ id }) => String(id)).filter((id) => !byNumber || id.startsWith(typed));
      },
    },
  },
];
