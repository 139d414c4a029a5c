import { dayWhen, describeWhen } from '../../../core/dates/index.ts';
import { getAgenda } from '../../../features/agenda/index.ts';
import { listWaitingMinutes } from '../../../features/minutes/index.ts';
import { listNotifications } from '../../../features/notifications/index.ts';
import { listTimers } from '../../../features/timers/index.ts';
import { waitingApprovals } from '../../../features/workflows/index.ts';
import { Card } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { view } from '../../reply.ts';
import { page } from '../../route.ts';
import { WaitingMinutes } from '../meetings/index.ts';
import { InboxList } from '../notifications/inbox-list.tsx';
import { QuickAdd } from '../tasks/quick-add.tsx';
import { takeUndo, UndoBar } from '../tasks/undo.tsx';
import { RunningTimers } from '../timers/running-timers.tsx';
import { WaitingApprovals } from '../workflows/index.ts';
import { DayLists } from './day-lists.tsx';
import { GoogleWarnings, googleTasksLink } from './google-page.tsx';
import { OthersLists } from './others-lists.tsx';

export const todayPage = page('/today', async (visit) => {
  const { call, user } = visit;
  const [agenda, { timers }, inbox, { previews }, approvals, undo, googleLink] = await Promise.all([
    call(getAgenda, { limit: 30 }),
    call(listTimers),
    call(listNotifications, { limit: 5, unread_only: true }),
    call(listWaitingMinutes),
    waitingApprovals(visit.ctx),
    takeUndo(visit),
    googleTasksLink(visit),
  ]);
  return view(
    <Page
      title="Today"
      lead={describeWhen(dayWhen(agenda.date), user.language)}
      actions={googleLink}
      scripts={['tasks.js']}
      wide
    >
      <UndoBar undo={undo} />
      <GoogleWarnings warnings={agenda.warnings} />
      <div class="today">
        <div class="stack today-waiting">
          <WaitingApprovals approvals={approvals} />
          <WaitingMinutes previews={previews} />
        </div>
        <div class="stack today-day">
          <Card>
            <QuickAdd due="today" />
          </Card>
          <DayLists agenda={agenda} />
          <OthersLists agenda={agenda} />
        </div>
        <div class="stack today-aside">
          <Card title="Timers">
            <RunningTimers timers={timers} />
          </Card>
          <Card title="Inbox" actions={<a href="/inbox">{inbox.unread > 0 ? `${inbox.unread} unread` : 'Show all'}</a>}>
            <InboxList notifications={inbox.notifications} />
          </Card>
        </div>
      </div>
    </Page>,
  );
});
