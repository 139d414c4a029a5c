import type { VNode } from 'preact';
import { REVIEW_PATH } from '../../../../core/standing.ts';
import { meetingPath, type Sharing } from '../../../../features/minutes/index.ts';
import { Card, Copyable, Notice } from '../../../components/blocks.tsx';
import { ActionButton, ConfirmButton } from '../../../components/forms.tsx';

export function LinkSharing({ sharing: { note_id, link } }: { sharing: Sharing }): VNode {
  const action = `${meetingPath(note_id)}/link`;
  return (
    <Card title="With a link">
      <p class="muted">Whoever has the link reads the latest minutes, without an account and without the transcript.</p>
      {link?.paused && (
        <Notice tone="warn">
          It is paused since your password changed. <a href={REVIEW_PATH}>Review it</a>
        </Notice>
      )}
      {link?.url && <Copyable text={link.url} label="the link" />}
      {link ? (
        <ConfirmButton
          action={action}
          hidden={{ on: 'false' }}
          question="It stops working for good."
          confirm="Revoke it"
        >
          Revoke the link
        </ConfirmButton>
      ) : (
        <ActionButton action={action} hidden={{ on: 'true' }}>
          Make a link
        </ActionButton>
      )}
    </Card>
  );
}
