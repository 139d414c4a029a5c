import type { VNode } from 'preact';
import { hasPassword } from '../../../auth/passwords.ts';
import { AppError } from '../../../core/errors.ts';
import { Field } from '../../components/fields.tsx';
import type { Visit } from '../../route.ts';
import { rememberBrowser, tryPassword } from '../../session.ts';

export function CurrentPasswordField({ label = 'Current password' }: { label?: string }): VNode {
  return <Field name="current" label={label} type="password" autocomplete="current-password" required />;
}

/** A browser left signed in must not be enough to take over or delete the account. Guesses count as sign-ins do. */
export async function requireCurrentPassword(visit: Visit): Promise<void> {
  const { services, user, form } = visit;
  if (!(await hasPassword(services, user.id))) return;
  await rememberBrowser(visit, user);
  await tryPassword(visit, user.email, form.current).catch((error) => {
    if (!(error instanceof AppError && error.code === 'unauthorized')) throw error;
    throw new AppError('forbidden', 'The current password is wrong.', error.advice);
  });
}
