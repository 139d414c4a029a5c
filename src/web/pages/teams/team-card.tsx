import type { VNode } from 'preact';
import { REVIEW_PATH } from '../../../core/standing.ts';
import { displayName } from '../../../core/users.ts';
import type { TeamView } from '../../../features/teams/index.ts';
import { Badge, Card, Item, List } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { ActionButton, Button, ConfirmButton, Form } from '../../components/forms.tsx';

export const TEAMS_PATH = '/settings/teams';
const REMOVE = `${TEAMS_PATH}/remove`;
const WHAT_ENDS = 'Minutes shared through this team close at once, both ways. Everyone keeps their tasks.';

function Pause({ by, ownEmail }: { by: string[]; ownEmail: string }): VNode | null {
  if (by.length === 0) return null;
  return (
    <div>
      <Badge tone="warn">paused</Badge> after a new password, until{' '}
      {by.includes(ownEmail) ? <a href={REVIEW_PATH}>you resume it</a> : `${by[0]} resumes it`}
    </div>
  );
}

export function TeamCard({ team, ownEmail }: { team: TeamView; ownEmail: string }): VNode {
  const manager = team.members[0]?.email;
  const hidden = (email: string): Record<string, string> => ({ team: team.id, email });
  const leave = (
    <ConfirmButton
      action={REMOVE}
      hidden={hidden(ownEmail)}
      label={`Leave ${team.name}`}
      question={`Leave ${team.name}? ${WHAT_ENDS}`}
      confirm="Leave the team"
    >
      Leave
    </ConfirmButton>
  );
  const remove = (email: string): VNode => (
    <ConfirmButton
      action={REMOVE}
      hidden={hidden(email)}
      label={`Remove ${email}`}
      question={`Remove ${email}? ${WHAT_ENDS}`}
      confirm="Remove from the team"
    >
      Remove
    </ConfirmButton>
  );
  const withdraw = (email: string): VNode => (
    <ActionButton action={REMOVE} hidden={hidden(email)} label={`Withdraw the invitation of ${email}`}>
      Withdraw
    </ActionButton>
  );
  return (
    <Card title={team.name}>
      <List>
        {team.members.map((member) => (
          <Item
            key={member.email}
            detail={
              <>
                {member.name && member.email}
                <Pause by={member.paused_by} ownEmail={ownEmail} />
              </>
            }
            actions={
              member.email === ownEmail
                ? leave
                : [manager, ...member.paused_by].includes(ownEmail) && remove(member.email)
            }
          >
            <strong>{displayName(member)}</strong> {member.email === manager && <Badge tone="accent">manager</Badge>}{' '}
            {member.email === ownEmail && <Badge>you</Badge>}
          </Item>
        ))}
        {team.invited.map((email) => (
          <Item key={email} actions={withdraw(email)}>
            {email} <Badge>invited</Badge>
          </Item>
        ))}
      </List>
      <Form action={`${TEAMS_PATH}/invite`} hidden={{ team: team.id }} layout="inline">
        <Field name="email" label={`Invite to ${team.name}`} type="email" placeholder="name@example.com" required />
        <Button tone="plain">Invite</Button>
      </Form>
    </Card>
  );
}
