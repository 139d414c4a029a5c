import type { ComponentChildren, VNode } from 'preact';
import { usePage } from '../page-state.ts';
import { NavLinks, Page } from './layout.tsx';

interface SettingsPageProps {
  title: string;
  /** A line under the tabs. */
  about?: string;
  children: ComponentChildren;
}

export function SettingsPage({ title, about, children }: SettingsPageProps): VNode {
  const { config, user } = usePage();
  const tabs = [
    ['/settings', 'Profile'],
    ['/settings/teams', 'Teams'],
    ...(config.GOOGLE_CLIENT_ID ? ([['/settings/google', 'Google']] as const) : []),
    ['/settings/channels', 'Channels'],
    ['/settings/calendar', 'Calendar'],
    ['/settings/note-takers', 'Note takers'],
    ['/settings/timers', 'Timers'],
    ['/settings/connections', 'Connections'],
    ['/settings/tokens', 'Tokens'],
    ['/settings/clients', 'Clients'],
    ['/settings/activity', 'Activity'],
    ...(user?.isOwner ? ([['/settings/people', 'People']] as const) : []),
    ['/settings/data', 'Your data'],
  ] as const;
  return (
    <Page title={title}>
      <nav class="tabs" aria-label="Settings">
        <NavLinks links={tabs} />
      </nav>
      {about && <p class="muted">{about}</p>}
      {children}
    </Page>
  );
}
