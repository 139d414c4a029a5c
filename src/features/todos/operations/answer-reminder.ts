import { z } from 'zod';
import { describeWhen, timeWhen } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { invoke } from '../../../core/invoke.ts';
import { once } from '../../../core/once.ts';
import { defineOperation } from '../../../core/operation.ts';
import { HOUR, secondsFromNow } from '../../../platform/clock.ts';
import { findNotification, markRead, type TaskAction } from '../../notifications/index.ts';
import { withTasksLocked } from '../lock.ts';
import { snoozeReminder } from '../reminders.ts';
import { type Locked, requireRow } from '../store.ts';
import { completeLocked } from './complete-task.ts';

async function act(ctx: Locked, taskId: number, action: TaskAction): Promise<string> {
  const row = await requireRow(ctx, taskId);
  if (row.status === 'done') return 'This task is done already.';
  if (action === 'done') return completeLocked(ctx, row).then(() => 'Done.');
  const at = secondsFromNow(ctx.clock, HOUR);
  await snoozeReminder(ctx, row, at);
  return `You will be reminded again on ${describeWhen(timeWhen(at, ctx.user.timeZone))}.`;
}

export const answerReminder = defineOperation({
  name: 'answer_reminder',
  title: 'Answer a reminder',
  description: "Complete a reminder's task, or be reminded again in an hour. Each works once for a reminder.",
  scope: 'todos:write',
  effect: 'write',
  idempotent: true,
  surfaces: ['web'],
  input: z.object({ notification_id: z.guid(), action: z.enum(['done', 'snooze']) }),
  output: z.object({ message: z.string() }),
  run: ({ notification_id, action }, outer) =>
    withTasksLocked(outer, async (ctx) => {
      const taskId = (await findNotification(ctx, notification_id))?.taskId;
      if (!taskId) throw new AppError('notification_not_found', 'There is no such reminder.');
      await invoke(markRead, { notification_id }, ctx);
      // iPhones show no sign that a tap worked, so people tap again, perhaps after reopening the task.
      const request = { kind: 'reminder', userId: ctx.user.id, key: `${notification_id} ${action}` };
      const { answer, repeated } = await once(ctx, request, () => act(ctx, taskId, action));
      return {
        message: repeated ? `This button was used before. ${action === 'snooze' ? answer : ''}`.trim() : answer,
      };
    }),
});
