import { z } from 'zod';
import { parseArguments } from '../../../core/arguments.ts';
import { AppError } from '../../../core/errors.ts';
import { exactInputSchema } from '../../../core/json-schema.ts';
import { idempotencyKey, once } from '../../../core/once.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { newTaskFields, taskId } from '../fields.ts';
import { withTasksLocked } from '../lock.ts';
import type { Locked } from '../store.ts';
import { taskSchema } from '../task.ts';
import { type Answer, addLocked } from './add-task.ts';
import { deleteLocked } from './delete-task.ts';
import { taskChanges, updateLocked } from './update-task.ts';

const MOST_ITEMS = 100;

/** Listed with the item's fields, but checked one by one, so that a bad item fails alone. */
function itemsLike(item: z.ZodObject): z.ZodOptional<z.ZodArray<z.ZodObject>> {
  const { properties, required } = exactInputSchema(item);
  return z.array(z.looseObject({}).meta({ properties, required })).optional();
}

/** A transaction holds the embedded database's one connection, so a batch commits this often. */
const SLICE_MS = 50;

const result = z.object({
  item: z.string(),
  ok: z.boolean(),
  message: z.string(),
  code: z.string().optional(),
  task: taskSchema.optional(),
  next: taskSchema.optional(),
});

interface Step {
  item: string;
  request: unknown;
  run(ctx: Locked): Promise<Answer>;
}

function steps<Request>(
  list: string,
  requests: Request[] | undefined,
  run: (ctx: Locked, request: Request) => Promise<Answer>,
): Step[] {
  return (requests ?? []).map((request, index) => ({
    item: `${list}[${index}]`,
    request,
    run: (ctx) => run(ctx, request),
  }));
}

/** Each item has its own key, so a retry repeats only those that failed. */
async function attempt(batch: Locked, { item, request, run }: Step, key?: string): Promise<z.input<typeof result>> {
  try {
    const itemKey = { kind: 'task', userId: batch.user.id, key: key && `${key} ${item}`, args: request };
    const { answer } = await withTasksLocked(batch, (ctx) => once(ctx, itemKey, () => run(ctx)));
    return { item, ok: true, ...answer };
  } catch (error) {
    if (error instanceof AppError) return { item, ok: false, code: error.code, message: error.explain() };
    throw error;
  }
}

export const batchTasks = defineOperation({
  name: 'batch_tasks',
  title: 'Add or change many tasks',
  description: `Add, update or delete up to ${MOST_ITEMS} todos at once, as add_task, update_task and delete_task do. Each item succeeds or fails alone.`,
  scope: 'todos:write',
  effect: 'destructive',
  stores: ({ add, update }) => Boolean(add?.length || update?.some(({ notes }) => notes)),
  surfaces: EVERY_SURFACE,
  input: z.object({
    add: itemsLike(newTaskFields),
    update: itemsLike(taskChanges),
    delete: z.array(taskId).optional(),
    idempotency_key: idempotencyKey,
  }),
  output: z.object({ failed: z.int(), results: z.array(result) }),
  async run(input, outer) {
    const all = [
      ...steps('add', input.add, (ctx, fields) => addLocked(ctx, parseArguments(newTaskFields, fields))),
      ...steps('update', input.update, (ctx, changes) => updateLocked(ctx, parseArguments(taskChanges, changes))),
      ...steps('delete', input.delete, deleteLocked),
    ];
    if (all.length === 0 || all.length > MOST_ITEMS) {
      throw new AppError('invalid_argument', `A batch takes 1 to ${MOST_ITEMS} items, and this has ${all.length}.`, {
        fix: 'List them under add, update or delete.',
      });
    }
    const results: z.input<typeof result>[] = [];
    while (results.length < all.length) {
      await withTasksLocked(outer, async (batch) => {
        const until = performance.now() + SLICE_MS;
        for (const step of all.slice(results.length)) {
          results.push(await attempt(batch, step, input.idempotency_key));
          if (performance.now() > until) break;
        }
      });
    }
    return { failed: results.filter(({ ok }) => !ok).length, results };
  },
});
