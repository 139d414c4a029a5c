import type { VNode } from 'preact';
import { MINUTE } from '../../../platform/clock.ts';
import { ActionButton } from '../../components/forms.tsx';
import { type Reply, redirect } from '../../reply.ts';
import type { Visit } from '../../route.ts';

/** What was just done, and the form that takes it back. */
interface Undo {
  message: string;
  action: string;
  hidden?: Record<string, string>;
}

const NAME = 'undo';

/** Goes back to the form's page, which shows the offer once. An undo is not itself offered for undoing. */
export async function offerUndo({ services, cookies, back, form, user }: Visit, undo: Undo): Promise<Reply> {
  if (form.undoing) return redirect(back, 'Undone.');
  cookies.set(NAME, await services.secrets.sign(`${NAME}:${user.id}`, undo, MINUTE), MINUTE);
  return redirect(back);
}

export async function takeUndo({ services, cookies, user }: Visit): Promise<Undo | undefined> {
  const signed = cookies.get(NAME);
  if (!signed) return undefined;
  cookies.clear(NAME);
  const undo = await services.secrets.verify<Undo>(`${NAME}:${user.id}`, signed);
  return typeof undo === 'object' ? undo : undefined;
}

export function UndoBar({ undo }: { undo?: Undo }): VNode | null {
  if (!undo) return null;
  return (
    <div class="notice good undo-bar" role="status">
      <span class="grow">{undo.message}</span>
      <ActionButton action={undo.action} hidden={{ ...undo.hidden, undoing: 'true' }}>
        Undo
      </ActionButton>
    </div>
  );
}
