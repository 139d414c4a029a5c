import type { VNode } from 'preact';
import {
  answerPendingCall,
  confirmationPath,
  type PendingCall,
  requirePendingCall,
} from '../../../auth/confirmations.ts';
import { Card, Notice } from '../../components/blocks.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';

function Answer({ id, answer }: PendingCall): VNode {
  if (answer === 'accepted') return <Notice tone="good">You agreed, and it is done.</Notice>;
  if (answer === 'declined') return <Notice tone="plain">You said no, so nothing was done.</Notice>;
  return (
    <Form action={confirmationPath(id)} layout="inline">
      <Button name="answer" value="yes" tone="danger">
        Go ahead
      </Button>
      <Button name="answer" value="no" tone="plain">
        No, leave it
      </Button>
    </Form>
  );
}

export const confirmationRoutes: Route[] = [
  page(confirmationPath(':id'), async ({ ctx, params: { id = '' } }) => {
    const call = await requirePendingCall(ctx, id);
    return view(
      <Page title="Confirm" lead={`${call.clientName} asks for your yes.`}>
        <Card>
          <p>{call.question}</p>
          <Answer {...call} />
        </Card>
      </Page>,
    );
  }),
  action(confirmationPath(':id'), async ({ ctx, form, params: { id = '' } }) => {
    if (form.answer === 'yes' || form.answer === 'no')
      await answerPendingCall(ctx, id, form.answer === 'yes' ? 'accepted' : 'declined');
    return redirect(confirmationPath(id));
  }),
];
