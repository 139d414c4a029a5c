import type { VNode } from 'preact';
import { changeEmail, dropEmailRequest, requestedEmails } from '../../../auth/email-changes.ts';
import { createInvitation, INVITATION_DAYS } from '../../../auth/invitations.ts';
import { listUsers, removeUser } from '../../../auth/people.ts';
import { AppError } from '../../../core/errors.ts';
import { inTransaction } from '../../../core/services.ts';
import { findOrCreateUser, type User } from '../../../core/users.ts';
import { Badge, Card, Copyable, Item, List, Time } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { ActionButton, Button, Form } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { type Reply, redirect, view } from '../../reply.ts';
import { action, type Handler, page, type Route, type Visit } from '../../route.ts';

function forOwners(handle: Handler<Visit>): Handler<Visit> {
  return (visit) => {
    if (visit.user.isOwner) return handle(visit);
    throw new AppError('forbidden', 'Only an owner of this server manages people.');
  };
}

/** Owners change their own password, and delete their own account, on the pages that ask for that password. */
async function someoneElse({ services, user }: Visit, id: string | undefined): Promise<User> {
  const person = (await listUsers(services)).find((each) => each.id === id && each.id !== user.id);
  if (person) return person;
  throw new AppError('user_not_found', 'There is no such person.', { fix: 'They may have been removed already.' });
}

function Person({ person, isSelf }: { person: User; isSelf: boolean }): VNode {
  const { id, email, isOwner, firstSignInAt } = person;
  const linkName = firstSignInAt ? 'Reset link' : 'New link';
  const actions = (
    <>
      <ActionButton action="/settings/people" hidden={{ id }} label={`${linkName} for ${email}`}>
        {linkName}
      </ActionButton>
      <a class="button danger" href={`/settings/people/${id}/remove`} aria-label={`Remove ${email}`}>
        Remove
      </a>
    </>
  );
  return (
    <Item
      detail={firstSignInAt ? ['Joined ', <Time key="at" at={firstSignInAt} />] : 'Has not signed in yet'}
      actions={!isSelf && actions}
    >
      <strong>{email}</strong> {isOwner && <Badge tone="accent">owner</Badge>} {isSelf && <Badge>you</Badge>}
    </Item>
  );
}

function EmailRequest({ person, email }: { person: User; email: string | undefined }): VNode | null {
  if (!email) return null;
  return (
    <Card title={`${person.email} asks to become ${email}`}>
      <p class="muted">
        Confirm it only if you know that it is theirs: what others send to that address will reach them.
      </p>
      <Form action="/settings/people/email" hidden={{ id: person.id, email }} layout="inline">
        <Button name="answer" value="confirm">
          Confirm
        </Button>
        <Button name="answer" value="refuse" tone="plain">
          Refuse
        </Button>
      </Form>
    </Card>
  );
}

async function answerEmailRequest(visit: Visit): Promise<Reply> {
  const { services, form } = visit;
  const person = await someoneElse(visit, form.id);
  const email = (await requestedEmails(services)).get(person.id);
  if (!email || email !== form.email) return redirect('/settings/people', 'That request has changed or been answered.');
  if (form.answer === 'confirm')
    return redirect('/settings/people', `They sign in as ${await changeEmail(services, person, email)} now.`);
  await dropEmailRequest(services, person.id);
  return redirect('/settings/people', `${person.email} keeps their address.`);
}

async function peoplePage({ services, user }: Visit, made?: { person: User; link: string }): Promise<Reply> {
  const [people, requested] = [await listUsers(services), await requestedEmails(services)];
  return view(
    <SettingsPage title="People" about="Everyone has their own tasks, meetings and workflows.">
      {made && (
        <Card title={`Link for ${made.person.email}`}>
          <p class="muted">
            Send it to them alone: whoever opens it chooses their password. It works once, for {INVITATION_DAYS} days.
            {made.person.firstSignInAt && ' They have been told that you made it.'}
          </p>
          <Copyable text={made.link} label="the link" />
        </Card>
      )}
      {people.map((person) => (
        <EmailRequest key={person.id} person={person} email={requested.get(person.id)} />
      ))}
      <Card title="Invite someone">
        <Form action="/settings/people" layout="inline">
          <Field name="email" label="Email" type="email" placeholder="name@example.com" hideLabel required />
          <Button>Create invitation link</Button>
        </Form>
      </Card>
      <Card title="On this server">
        <List>
          {people.map((person) => (
            <Person key={person.id} person={person} isSelf={person.id === user.id} />
          ))}
        </List>
      </Card>
    </SettingsPage>,
  );
}

async function invite({ services, form }: Visit): Promise<User> {
  const person = await findOrCreateUser(services, form.email ?? '');
  if (!person.firstSignInAt) return person;
  throw new AppError('already_member', `${person.email} has an account already.`, {
    fix: 'If they have lost their password, give them a reset link.',
  });
}

async function removalPage(visit: Visit): Promise<Reply> {
  const { id, email } = await someoneElse(visit, visit.params.id);
  return view(
    <SettingsPage title="People">
      <Card title={`Remove ${email}?`}>
        <p>This deletes their tasks, meetings, workflows and everything else they stored. It cannot be undone.</p>
        <div class="row">
          <ActionButton action={`/settings/people/${id}/remove`} tone="danger">
            Remove them and their data
          </ActionButton>
          <a class="button quiet" href="/settings/people">
            Cancel
          </a>
        </div>
      </Card>
    </SettingsPage>,
  );
}

async function remove(visit: Visit): Promise<Reply> {
  const person = await someoneElse(visit, visit.params.id);
  await removeUser(visit.services, person);
  return redirect('/settings/people', `${person.email} is removed.`);
}

async function createLink(visit: Visit): Promise<Reply> {
  const person = await (visit.form.id ? someoneElse(visit, visit.form.id) : invite(visit));
  const link = await inTransaction(visit.ctx, async (ctx) => {
    await ctx.holdAccess?.(ctx);
    return createInvitation(ctx, person.id, ctx.user);
  });
  return peoplePage(visit, { person, link });
}

export const peopleRoutes: Route[] = [
  page('/settings/people', forOwners(peoplePage)),
  action('/settings/people', forOwners(createLink)),
  action('/settings/people/email', forOwners(answerEmailRequest)),
  page('/settings/people/:id/remove', forOwners(removalPage)),
  action('/settings/people/:id/remove', forOwners(remove)),
];
