import type { VNode } from 'preact';
import { googleSettings, madeForAnother } from '../../../features/google/index.ts';
import { ActionButton } from '../../components/forms.tsx';
import { BarePage } from '../../components/layout.tsx';
import { view } from '../../reply.ts';
import { publicAction, publicPage, type Route } from '../../route.ts';
import { goToGoogle, SETTINGS_PATH } from './consent.ts';

const PATH = '/auth/google/link';

function ProveWhoYouAre({ userId }: { userId: string }): VNode {
  const here = `${PATH}?for=${encodeURIComponent(userId)}`;
  return (
    <BarePage
      title="Link Google Tasks"
      lead="This link works only for the account that it was made for, so sign in first."
    >
      <ActionButton action={PATH} hidden={{ for: userId }} tone="primary">
        Continue with Google
      </ActionButton>
      <p>
        <a href={`/sign-in?next=${encodeURIComponent(here)}`}>Sign in with a password instead</a>
      </p>
    </BarePage>
  );
}

/** Where the errors of an unlinked or broken account point. */
export const mendRoutes: Route[] = [
  publicPage(PATH, (visit) => {
    googleSettings(visit.services.config);
    const { user, query } = visit;
    if (!query.for || (user && user.id !== query.for)) throw madeForAnother();
    if (!user) return view(<ProveWhoYouAre userId={query.for} />);
    return goToGoogle(visit, { purpose: 'link', userId: user.id, next: SETTINGS_PATH });
  }),
  publicAction(PATH, (visit) => {
    if (!visit.form.for) throw madeForAnother();
    return goToGoogle(visit, { purpose: 'sign-in-and-link', userId: visit.form.for, next: SETTINGS_PATH });
  }),
];
