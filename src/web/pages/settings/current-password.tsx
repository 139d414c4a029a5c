import type { VNode } from 'preact';
import { checkPassword, hasPassword } from '../../../auth/passwords.ts';
import { AppError } from '../../../core/errors.ts';
import { Field } from '../../components/forms.tsx';
import type { Visit } from '../../route.ts';

export function CurrentPasswordField(): VNode {
  return <Field name="current" label="Current password" type="password" autocomplete="current-password" required />;
}

/** A browser left signed in must not be enough to take over or delete the account. Guesses count as sign-ins do. */
export async function requireCurrentPassword({ services, user, form, req }: Visit): Promise<void> {
  if (!(await hasPassword(services, user.id))) return;
  await checkPassword(services, user.email, form.current ?? '', req.ip ?? '').catch((error) => {
    if (!(error instanceof AppError && error.code === 'unauthorized')) throw error;
    throw new AppError('forbidden', 'The current password is wrong.', error.advice);
  });
}
