import type { VNode } from 'preact';
import { googleSettings, linkState, openGoogleTasks } from '../../../features/google/index.ts';
import { Card, Empty, List, Notice } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { view } from '../../reply.ts';
import { page, type Visit } from '../../route.ts';
import { SETTINGS_PATH } from '../google/consent.ts';
import { todayOf } from '../tasks/actions.ts';
import { takeUndo, UndoBar } from '../tasks/undo.tsx';
import { GoogleItem } from './google-item.tsx';

const PATH = '/google-tasks';
const PAGE_SIZE = 100;

/** The way to the page, for a person who has linked Google. */
export async function googleTasksLink({ ctx, user }: Visit): Promise<VNode | undefined> {
  if (['off', 'unlinked'].includes(await linkState(ctx, user.id))) return undefined;
  return (
    <a class="button" href={PATH}>
      All Google tasks
    </a>
  );
}

export function GoogleWarnings({ warnings }: { warnings: string[] }): VNode {
  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning} <a href={SETTINGS_PATH}>Check the link to Google</a>
        </Notice>
      ))}
    </>
  );
}

/** Today shows only what is due, and most Google tasks have no date. */
export const googleTasksPage = page(PATH, async (visit) => {
  googleSettings(visit.ctx.config);
  const { tasks, warnings } = await openGoogleTasks(visit.ctx);
  const from = Math.max(0, Math.trunc(Number(visit.query.from)) || 0);
  const shown = tasks.slice(from, from + PAGE_SIZE);
  const lists = new Map(shown.map(({ taskListId, taskListTitle }) => [taskListId, taskListTitle]));
  const today = todayOf(visit);
  return view(
    <Page title="Google tasks" lead="All that are open, with a date or without" scripts={['tasks.js']}>
      <UndoBar undo={await takeUndo(visit)} />
      <GoogleWarnings warnings={warnings} />
      {shown.length + warnings.length === 0 && (
        <Card>
          <Empty title="No open Google tasks">
            Those of the account under <a href={SETTINGS_PATH}>Settings</a> show here.
          </Empty>
        </Card>
      )}
      {[...lists].map(([listId, title]) => (
        <Card key={listId} title={title}>
          <div class="tasks">
            <List>
              {shown
                .filter(({ taskListId }) => taskListId === listId)
                .map((task) => (
                  <GoogleItem key={task.id} task={task} today={today} />
                ))}
            </List>
          </div>
        </Card>
      ))}
      {tasks.length > from + PAGE_SIZE && <a href={`${PATH}?from=${from + PAGE_SIZE}`}>More tasks</a>}
    </Page>,
  );
});
