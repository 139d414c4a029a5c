import type { VNode } from 'preact';
import { checkPassword } from '../../../auth/passwords.ts';
import type { User } from '../../../core/users.ts';
import { Button, Field, Form } from '../../components/forms.tsx';
import { BarePage } from '../../components/layout.tsx';
import { usePage } from '../../page-state.ts';
import { localPath, redirect, view } from '../../reply.ts';
import { type PublicVisit, page, publicAction, publicPage, type Route } from '../../route.ts';
import { signIn, signOut } from '../../session.ts';

export function CredentialFields(): VNode {
  return (
    <>
      <Field name="email" label="Email" type="email" autocomplete="username" required />
      <Field name="password" label="Password" type="password" autocomplete="current-password" required />
    </>
  );
}

export function GoogleSignIn({ next }: { next: string }): VNode | null {
  if (!usePage().config.GOOGLE_CLIENT_ID) return null;
  return (
    <a class="button" href={`/auth/google?next=${encodeURIComponent(next)}`}>
      Sign in with Google
    </a>
  );
}

export async function signInWithPassword(visit: PublicVisit): Promise<User> {
  const { services, form, req } = visit;
  const user = await checkPassword(services, form.email ?? '', form.password ?? '', req.ip ?? '');
  await signIn(visit, user);
  return user;
}

export const signInRoutes: Route[] = [
  page('/', () => redirect('/today')),
  publicPage('/sign-in', ({ user, query }) => {
    const next = localPath(query.next);
    if (user) return redirect(next);
    return view(
      <BarePage title="Sign in">
        <Form action="/sign-in" hidden={{ next }}>
          <CredentialFields />
          <Button>Sign in</Button>
        </Form>
        <GoogleSignIn next={next} />
        <p class="muted small">No account, or forgot your password? The owner of this server can send you a link.</p>
      </BarePage>,
    );
  }),
  publicAction('/sign-in', async (visit) => {
    await signInWithPassword(visit);
    return redirect(localPath(visit.form.next));
  }),
  publicAction('/sign-out', async (visit) => {
    await signOut(visit);
    return redirect(localPath(visit.form.next, '/sign-in'));
  }),
];
