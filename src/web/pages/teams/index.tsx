import type { VNode } from 'preact';
import { updateSettings } from '../../../features/account/index.ts';
import {
  answerInvitation,
  createTeam,
  inviteToTeam,
  listTeams,
  removeFromTeam,
} from '../../../features/teams/index.ts';
import { updateDigest } from '../../../features/todos/index.ts';
import { Card, Item, List, Notice } from '../../components/blocks.tsx';
import { Field, Select } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { TEAMS_PATH, TeamCard } from './team-card.tsx';

const ABOUT =
  'Teammates can share minutes with each other and assign each other tasks. Joining shares nothing of yours.';

const DIGEST_OPTIONS = [
  ['false', 'As it happens'],
  ['true', 'In a daily digest, at 09:00'],
] as const;

const teamsPage = page(TEAMS_PATH, async ({ call, ctx, user }) => {
  const { teams, invitations } = await call(listTeams);
  const answers = (id: string): VNode => (
    <Form action={`${TEAMS_PATH}/answer`} hidden={{ invitation_id: id }} layout="inline">
      <Button name="accept" value="true">
        Join
      </Button>
      <Button name="accept" value="false" tone="plain">
        Decline
      </Button>
    </Form>
  );
  return view(
    <SettingsPage title="Teams" about={ABOUT}>
      {!user.name && teams.length > 0 && (
        <Notice>
          <a href="/settings">Give your name</a> as meetings show it, so that your action items can find you.
        </Notice>
      )}
      {invitations.length > 0 && (
        <Card title="Invitations">
          <List>
            {invitations.map(({ id, team, from }) => (
              <Item key={id} detail={`From ${from}`} actions={answers(id)}>
                <strong>{team}</strong>
              </Item>
            ))}
          </List>
        </Card>
      )}
      {teams.map((team) => (
        <TeamCard key={team.id} team={team} ownEmail={user.email} />
      ))}
      {teams.length > 0 && (
        <Card title="Assigned tasks">
          <Form action={`${TEAMS_PATH}/digest`} layout="inline">
            <Select
              name="digest"
              label="Tell me what is new or overdue"
              value={String(await updateDigest(ctx))}
              options={DIGEST_OPTIONS}
            />
            <Button tone="plain">Save</Button>
          </Form>
        </Card>
      )}
      <Card title="Make a team">
        <Form action={TEAMS_PATH} layout="inline">
          <Field name="name" label="Team name" placeholder="Catalogue team" maxLength={100} required />
          <Button>Create team</Button>
        </Form>
      </Card>
    </SettingsPage>,
  );
});

export const teamsRoutes: Route[] = [
  teamsPage,
  action(TEAMS_PATH, async ({ call, form: { name } }) =>
    redirect(TEAMS_PATH, (await call(createTeam, { name })).message),
  ),
  action(`${TEAMS_PATH}/invite`, async ({ call, form: { team, email } }) =>
    redirect(TEAMS_PATH, (await call(inviteToTeam, { team, email })).message),
  ),
  action(`${TEAMS_PATH}/answer`, async ({ call, form: { invitation_id, accept } }) =>
    redirect(TEAMS_PATH, (await call(answerInvitation, { invitation_id, accept })).message),
  ),
  action(`${TEAMS_PATH}/digest`, async ({ call, form: { digest } }) => {
    await call(updateSettings, { digest });
    return redirect(TEAMS_PATH, 'Saved.');
  }),
  action(`${TEAMS_PATH}/remove`, async ({ call, form: { team, email } }) =>
    redirect(TEAMS_PATH, (await call(removeFromTeam, { team, email })).message),
  ),
];
