import type { VNode } from 'preact';
import { hasOwner } from '../../../auth/owner.ts';
import type { User } from '../../../core/users.ts';
import { Notice } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { BarePage } from '../../components/layout.tsx';
import { usePage } from '../../page-state.ts';
import { localPath, redirect, view } from '../../reply.ts';
import { type PublicVisit, page, publicAction, publicPage, type Route } from '../../route.ts';
import { rememberBrowser, signIn, signOut, tryPassword } from '../../session.ts';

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
  const { form } = visit;
  const { user, stamp } = await tryPassword(visit, form.email ?? '', form.password);
  await signIn(visit, user, stamp);
  return user;
}

export const signInRoutes: Route[] = [
  page('/', () => redirect('/today')),
  publicPage('/sign-in', async ({ services, user, query }) => {
    const next = localPath(query.next);
    if (user) return redirect(next);
    return view(
      <BarePage title="Sign in">
        {!(await hasOwner(services)) && (
          <Notice tone="warn">
            This server has no owner. Whoever runs it becomes one by opening the set-up link that it prints at each
            start, so restart it for a new link.
          </Notice>
        )}
        <Form action="/sign-in" hidden={{ next }}>
          <CredentialFields />
          <Button>Sign in</Button>
        </Form>
        <GoogleSignIn next={next} />
        <p class="muted small">No account, or forgot your password? The owner of this server can send you a link.</p>
      </BarePage>,
    );
  }),
  {
    ...publicAction('/sign-in', async (visit) => {
      await signInWithPassword(visit);
      return redirect(localPath(visit.form.next));
    }),
    // Remembering the form would cost two writes for each guess of a flood.
    harmlessTwice: true,
  },
  publicAction('/sign-out', async (visit) => {
    if (visit.user) await rememberBrowser(visit, visit.user);
    await signOut(visit);
    return redirect(localPath(visit.form.next, '/sign-in'));
  }),
];
