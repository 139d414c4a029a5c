import type { VNode } from 'preact';
import { REVIEW_PATH } from '../../../../core/standing.ts';
import type { User } from '../../../../core/users.ts';
import { meetingPath, type Sharing } from '../../../../features/minutes/index.ts';
import { nameAndAddress, type Team } from '../../../../features/teams/index.ts';
import { Badge, Card, Empty, Item, List } from '../../../components/blocks.tsx';
import { Choice, Select } from '../../../components/fields.tsx';
import { ActionButton, Button, Form } from '../../../components/forms.tsx';

export function ShareButton({ sharing: { note_id, shares, link } }: { sharing: Sharing }): VNode {
  const audiences = shares.length + Number(Boolean(link));
  return (
    <a class="button" href={`${meetingPath(note_id)}/share`}>
      {audiences > 0 ? `Shared (${audiences})` : 'Share'}
    </a>
  );
}

function Shares({ note_id, shares }: Sharing): VNode {
  const stop = ({ name, team, email }: Sharing['shares'][number]): VNode => (
    <ActionButton
      action={`${meetingPath(note_id)}/unshare`}
      hidden={{ with: email ?? team ?? '' }}
      label={`Stop sharing with ${name}`}
    >
      Stop sharing
    </ActionButton>
  );
  return (
    <List>
      {shares.map((share) => (
        <Item key={share.email ?? share.team} detail={share.email ?? 'Everyone in the team'} actions={stop(share)}>
          <strong>{share.name}</strong>{' '}
          <Badge tone={share.transcript ? 'warn' : 'plain'}>
            {share.transcript ? 'with the transcript' : 'minutes only'}
          </Badge>{' '}
          {share.paused && <a href={REVIEW_PATH}>Paused since your new password</a>}
        </Item>
      ))}
    </List>
  );
}

interface Props {
  sharing: Sharing;
  teams: Team[];
  teammates: User[];
}

export function TeamSharing({ sharing, teams, teammates }: Props): VNode {
  const options = [
    ['', 'Choose…'] as const,
    ...teams.map(({ id, name }) => [id, `Team: ${name}`] as const),
    ...teammates.map((teammate) => [teammate.email, nameAndAddress(teammate)] as const),
  ];
  return (
    <Card title="With teammates">
      {sharing.shares.length > 0 && <Shares {...sharing} />}
      {teams.length === 0 ? (
        <Empty title="You are in no team">
          <a href="/settings/teams">Make one</a>, and invite the people who were there.
        </Empty>
      ) : (
        <Form action={`${meetingPath(sharing.note_id)}/share`}>
          <Select
            name="with"
            label="Share with"
            options={options}
            hint="They are notified, and read the latest revision."
            required
          />
          <Choice name="transcript">Also the transcript, and the passages behind each line</Choice>
          <Button>Share</Button>
        </Form>
      )}
    </Card>
  );
}
