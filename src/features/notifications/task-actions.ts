import { timingSafeEqual } from 'node:crypto';
import { and, eq, gt } from 'drizzle-orm';
import { AppError } from '../../core/errors.ts';
import { users } from '../../core/schema.ts';
import type { Services } from '../../core/services.ts';
import type { User } from '../../core/users.ts';
import { type Notification, notifications } from './schema.ts';
import type { MessageAction } from './senders/message.ts';

export const ACTION_DAYS = 7;
export const TASK_ACTIONS = { done: 'Done', snooze: 'Snooze 1 hour' } as const;
export type TaskAction = keyof typeof TASK_ACTIONS;

export const actionPath = (token: string): string => `/act/${token}`;

/** Short, because phones get at most 4,000 bytes of a message. */
const tokenFor = ({ secrets }: Services, id: string, action: string): string =>
  `${action}.${id}.${secrets.digest('task-action', `${action} ${id}`).slice(0, 22)}`;

export function actionsOf(services: Services, { id, taskId, actionsUntil }: Notification): MessageAction[] | undefined {
  if (!taskId || !actionsUntil) return undefined;
  return Object.entries(TASK_ACTIONS).map(([action, label]) => ({
    label,
    url: services.config.PUBLIC_URL + actionPath(tokenFor(services, id, action)),
  }));
}

/** What a token may do: one thing, to the task of one reminder. */
export async function readActionToken(
  services: Services,
  token: string,
): Promise<{ action: TaskAction; user: User; notification: Notification }> {
  const [action = '', id = ''] = token.split('.');
  const [given, expected] = [Buffer.from(token), Buffer.from(tokenFor(services, id, action))];
  const [found] =
    given.length === expected.length && timingSafeEqual(given, expected)
      ? await services.db
          .select({ user: users, notification: notifications })
          .from(notifications)
          .innerJoin(users, eq(users.id, notifications.userId))
          .where(and(eq(notifications.id, id), gt(notifications.actionsUntil, services.clock.now())))
      : [];
  if (found) return { action: action as TaskAction, ...found };
  throw new AppError(
    'link_not_found',
    `This link is not whole, or has ended. It lasts ${ACTION_DAYS} days, or until the password changes or a channel that got it is removed.`,
    {
      link: { url: `${services.config.PUBLIC_URL}/today`, label: 'Open your tasks' },
    },
  );
}
