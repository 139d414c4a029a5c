import { invoke } from '../../core/invoke.ts';
import type { Resource } from '../../core/resource.ts';
import { getTask } from './operations/get-task.ts';
import { listTasks } from './operations/list-tasks.ts';
import { TASKS_URI } from './store.ts';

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
    read: async ({ id }, ctx) => JSON.stringify((await invoke(getTask, { task_id: id }, ctx)).task),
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
