import type { VNode } from 'preact';
import { ACTIVITY_DAYS, type Activity, recentActivity } from '../../../features/account/index.ts';
import { Badge, Card, Empty, Item, List, Time } from '../../components/blocks.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { view } from '../../reply.ts';
import { page, type Route } from '../../route.ts';

const SHOWN = 200;

function Entry({ clientName, tool, outcome, calls, lastAt }: Activity): VNode {
  return (
    <Item detail={<Time at={lastAt} />}>
      <strong>{clientName}</strong> called <code>{tool}</code> {calls > 1 && `${calls.toLocaleString('en')} times `}
      {outcome !== 'ok' && <Badge tone="warn">{outcome.replaceAll('_', ' ')}</Badge>}
    </Item>
  );
}

export const activityRoutes: Route[] = [
  page('/settings/activity', async ({ ctx }) => {
    const entries = await recentActivity(ctx, SHOWN);
    return view(
      <SettingsPage
        title="Recent activity"
        about={`Which client called which tool, counted by the hour and kept for ${ACTIVITY_DAYS} days. What was sent or answered is never recorded.`}
      >
        <Card>
          {entries.length === 0 && (
            <Empty title="No calls yet">
              They appear here once you have <a href="/start">connected an assistant</a>.
            </Empty>
          )}
          <List>
            {entries.map((entry, index) => (
              <Entry key={index} {...entry} />
            ))}
          </List>
          {entries.length === SHOWN && (
            <p class="muted small">
              These are the latest {SHOWN}. <a href="/settings/data">Your data</a> has them all.
            </p>
          )}
        </Card>
      </SettingsPage>,
    );
  }),
];
