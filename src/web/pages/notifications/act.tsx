import { createContext, fullAccess } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { invoke } from '../../../core/invoke.ts';
import { rateLimited, requestLimiter } from '../../../core/request-limit.ts';
import { actionPath, readActionToken, TASK_ACTIONS } from '../../../features/notifications/index.ts';
import { answerReminder } from '../../../features/todos/index.ts';
import { Notice } from '../../components/blocks.tsx';
import { Button } from '../../components/forms.tsx';
import { BarePage, ProblemPage } from '../../components/layout.tsx';
import { problemOf } from '../../problem.ts';
import { type Reply, redirect, view } from '../../reply.ts';
import { action, endpoint, type PublicVisit, publicPage, type Route } from '../../route.ts';

/** The task's title stays out of the page's, which chat apps show in their previews. */
const TITLE = 'Reminder';

async function act({ services, params }: PublicVisit): Promise<Reply> {
  const { action, user, notification } = await readActionToken(services, params.token ?? '');
  const wait = await requestLimiter(services)(user.id);
  if (wait > 0) throw rateLimited(services, wait);
  const ctx = createContext(services, fullAccess(user, 'reminder link'), 'web');
  const { message } = await invoke(answerReminder, { notification_id: notification.id, action }, ctx);
  return view(
    <BarePage title={TITLE} lead={notification.title}>
      <Notice tone="good">{message}</Notice>
      <a href="/today">Open Today</a>
    </BarePage>,
  );
}

export const actRoutes: Route[] = [
  // Mail scanners and chat previews open links, so this only shows the button.
  publicPage(actionPath(':token'), async ({ services, params, res }) => {
    res.set('x-robots-tag', 'noindex');
    const { action, notification } = await readActionToken(services, params.token ?? '');
    return view(
      <BarePage title={TITLE} lead={notification.title}>
        <form method="post" class="stack">
          <Button>{TASK_ACTIONS[action]}</Button>
        </form>
      </BarePage>,
    );
  }),
  endpoint(actionPath(':token'), async (visit) => {
    // ntfy's web app sends it from its own origin, and shows a failure without this.
    visit.res.set({ 'access-control-allow-origin': '*', 'x-robots-tag': 'noindex' });
    return act(visit).catch((error) => {
      if (!(error instanceof AppError)) throw error;
      const problem = problemOf(error, visit);
      return view(<ProblemPage {...problem} />, problem.status);
    });
  }),
  action('/inbox/answer', async ({ call, form, back }) =>
    redirect(back, (await call(answerReminder, { notification_id: form.id, action: form.action })).message),
  ),
];
