import { counted } from '../../../core/text.ts';
import {
  googleCheck,
  googleSettings,
  googleStatus,
  googleStopSignIn,
  googleUnlink,
} from '../../../features/google/index.ts';
import { Notice } from '../../components/blocks.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { SignInCard, TasksCard } from './cards.tsx';
import { goToGoogle, SETTINGS_PATH } from './consent.ts';

const outcomes = new Map<string | undefined, string>([
  ['cancelled', 'You cancelled at Google, so nothing has changed.'],
  ['unticked', 'Tasks was left unticked on Google’s page, so that account is not linked.'],
  [
    'unrevoked',
    'Unlinked, and the tokens are deleted. Google could not be told: remove this app at myaccount.google.com/connections.',
  ],
]);

export const settingsRoutes: Route[] = [
  page(SETTINGS_PATH, async ({ call, query, services }) => {
    googleSettings(services.config);
    const status = await call(googleStatus);
    const outcome = outcomes.get(query.outcome);
    return view(
      <SettingsPage title="Google">
        {outcome && <Notice tone="warn">{outcome}</Notice>}
        <TasksCard status={status} />
        <SignInCard email={status.signInEmail} />
      </SettingsPage>,
    );
  }),
  ...(['link', 'attach'] as const).map((purpose) =>
    action(`${SETTINGS_PATH}/${purpose}`, (visit) =>
      goToGoogle(visit, { purpose, userId: visit.user.id, next: SETTINGS_PATH }),
    ),
  ),
  action(`${SETTINGS_PATH}/check`, async ({ call }) => {
    const { lists } = await call(googleCheck);
    return redirect(SETTINGS_PATH, `The link works: Google shows ${counted(lists, 'task list')}.`);
  }),
  action(`${SETTINGS_PATH}/unlink`, async ({ call }) => {
    const { revoked } = await call(googleUnlink);
    if (!revoked) return redirect(`${SETTINGS_PATH}?outcome=unrevoked`);
    return redirect(SETTINGS_PATH, 'Unlinked. Your tasks are still in Google.');
  }),
  action(`${SETTINGS_PATH}/detach`, async ({ call }) => {
    await call(googleStopSignIn);
    return redirect(SETTINGS_PATH, 'That Google account is forgotten.');
  }),
];
