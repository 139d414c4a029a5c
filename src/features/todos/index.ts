import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Feature } from '../../core/feature.ts';
import { defineOperation } from '../../core/operation.ts';
import { inTransaction } from '../../core/services.ts';
import { taskCounters, tasks } from './schema.ts';

const task = z.object({ id: z.int(), title: z.string() });

const addTask = defineOperation({
  name: 'add_task',
  title: 'Add a task',
  description: 'Add a todo.',
  scope: 'todos:write',
  effect: 'write',
  input: z.object({ title: z.string().trim().min(1).max(200) }),
  output: z.object({ task }),
  run: ({ title }, outer) =>
    inTransaction(outer, async ({ db, user }) => {
      const [counter] = await db
        .insert(taskCounters)
        .values({ userId: user.id, lastId: 1 })
        .onConflictDoUpdate({ target: taskCounters.userId, set: { lastId: sql`${taskCounters.lastId} + 1` } })
        .returning();
      const row = { userId: user.id, id: counter?.lastId ?? 1, title };
      await db.insert(tasks).values(row);
      return { task: row };
    }),
});

const listTasks = defineOperation({
  name: 'list_tasks',
  title: 'List tasks',
  description: 'List todos.',
  scope: 'todos:read',
  effect: 'read',
  input: z.object({}),
  output: z.object({ tasks: z.array(task) }),
  run: async (_input, { db, user }) => ({ tasks: await db.select().from(tasks).where(eq(tasks.userId, user.id)) }),
});

export const todosFeature: Feature = { name: 'todos', operations: [addTask, listTasks] };
