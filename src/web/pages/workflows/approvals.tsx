import type { VNode } from 'preact';
import { answerApproval, type WaitingApproval } from '../../../features/workflows/index.ts';
import { Card, Time } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { redirect } from '../../reply.ts';
import { action } from '../../route.ts';

export function WaitingApprovals({
  approvals,
  withComment,
}: {
  approvals: WaitingApproval[];
  withComment?: boolean;
}): VNode | null {
  if (approvals.length === 0) return null;
  return (
    <Card title="Waiting for your approval">
      {approvals.map(({ id, title, message, workflow, url, expires_at }) => (
        <div key={id} class="approval">
          <div>
            <h3>{title}</h3>
            <p class="muted small">
              <a href={new URL(url).pathname}>{workflow}</a>
              {expires_at && (
                <>
                  {' · expires '}
                  <Time at={expires_at} />
                </>
              )}
            </p>
          </div>
          <p class="message">{message}</p>
          <Form action="/workflows/answer" hidden={{ id }}>
            {/* Enter in the comment presses a form's first button, which must not be an answer. */}
            {withComment && <button type="submit" disabled hidden />}
            {withComment && <Field name="comment" label="Comment (optional)" maxLength={2000} />}
            <div class="row">
              <Button name="approved" value="true">
                Approve
              </Button>
              <Button tone="plain" name="approved" value="false">
                Decline
              </Button>
            </div>
          </Form>
        </div>
      ))}
    </Card>
  );
}

export const answerRoute = action('/workflows/answer', async ({ call, form: { id, approved, comment }, back }) => {
  const answer = await call(answerApproval, { id, approved, comment });
  return redirect(back, answer.approved ? 'Approved.' : 'Declined.');
});
