import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { requestEmail } from '../../src/auth/email-changes.ts';
import { createInvitation } from '../../src/auth/invitations.ts';
import { createPersonalToken } from '../../src/auth/personal-tokens.ts';
import { invoke } from '../../src/core/invoke.ts';
import { findOrCreateUser, updateUser } from '../../src/core/users.ts';

import { setMinutesLink } from '../../src/features/minutes/index.ts';
import { addChannel, notificationsFeature, notifyUser } from '../../src/features/notifications/index.ts';
import { actionsOf } from '../../src/features/notifications/task-actions.ts';

import { inviteToTeam } from '../../src/features/teams/index.ts';
import { authorize, CALLBACK, postForm, register } from '../auth/oauth-client.ts';
import type { GoogleStandIn } from '../google/stand-in/index.ts';
import { linkAccount } from '../google/support.ts';
import { DRAFT, FLAWED, save } from '../minutes/support.ts';
import type { TestApp } from '../support/app.ts';
import type { Connection } from '../support/client.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { teamUp } from '../teams/support.ts';
import { addTodo, chain, own, run, storeConnection } from '../workflows/support.ts';

/** A Tuesday morning, shortly after the sample meeting. */
export const TOUR_TIME = '2026-03-10T08:40:00Z';

type Say = (text: string) => string;

async function addTasks(client: Connection, say: Say) {
  const tasks = [
    { title: 'Send the paper samples back', due: '2026-03-09', project: 'Catalogue' },
    {
      title: 'Approve the cover proof',
      due: 'today 11:00',
      priority: 'high',
      project: 'Catalogue',
      tags: [say('print')],
    },
    { title: 'Call the venue about parking', due: 'today 15:30', notes: say('Ask for twelve spaces.') },
    { title: 'Team check-in', due: 'tomorrow 09:30', repeat: 'every week' },
    { title: 'Collect the new prices', parent_id: 2 },
    { title: 'Renew the domain' },
  ];
  for (const { title, project, ...rest } of tasks)
    await client.call('add_task', { title: say(title), project: project && say(project), ...rest });
  await client.call('complete_task', { task_id: 6 });
}

async function addMeeting(client: Connection, say: Say) {
  const inWords = (text: string) => text.replace(/Spring catalogue planning|the foreword|French edition/g, say);
  const text = inWords(readFileSync('assets/samples/planning.txt', 'utf8'));
  const { note_id } = await client.call('add_note', {
    title: say('Spring catalogue planning'),
    series: 'Planning',
    text,
  });
  await save(client, note_id, inWords(DRAFT).replace('- Launch on April 14. [L12]\n', ''));
  await save(client, note_id, inWords(DRAFT));
  await client.call('send_action_items', { note_id, to: 'todos', items: [2, 3] });
  const { preview_url } = await client.call('preview_save_minutes', { note_id, draft: inWords(FLAWED) });
  await client.call('add_note', { sample: 'incident' });
  return { note_id, preview: new URL(preview_url).pathname, draft: inWords(FLAWED) };
}

async function addRuns(client: Connection, say: Say, note_id: string) {
  const example = parse(readFileSync('examples/workflows/minutes-to-tasks.json', 'utf8'));
  for (const named of [example, ...example.nodes]) named.name = say(named.name);
  const workflow = { ...example, description: say(example.description) };
  await client.call('save_workflow', { workflow: { ...workflow, nodes: [] } });
  await client.call('save_workflow', { workflow, events: ['minutes.saved'], schedule: '30 7 * * 1-5' });
  const action_items = [{ task: say('Send the order to the printer'), owner: 'Tom Lindqvist' }];
  const waiting = await run(client, {
    id: example.id,
    data: { note_id, title: say('Spring catalogue'), action_items },
  });
  const first = addTodo(say('Chase the invoice'), { name: say('Add a todo') });
  const second = own('complete_task', { task_id: JSON.stringify(say('404')) }, { name: 'Close the old one' });
  const failed = await run(client, { workflow: chain([first, second], { name: say('Invoice chaser') }) });
  const done = await run(client, { workflow: chain([], { name: say('Greeting'), data: { text: say('Hello') } }) });
  return { waiting: waiting.run_id, failed: failed.run_id, done: done.run_id };
}

/** An invented owner's account with something on every page. `say` may add to each text that a user controls. */
export async function furnish(app: TestApp, google: GoogleStandIn, say: Say = (text) => text) {
  const user = await findOrCreateUser(app.services, 'mina@example.com');
  await updateUser(app.services, user.id, { isOwner: true, timeZone: 'Europe/London', firstSignInAt: app.clock.now() });
  const owner = await app.newUser({ email: user.email });
  await createPersonalToken(app.services, user.id, { name: say('Wall display'), scopes: ['todos:read'], days: 90 });
  const { client_id } = await register(app.url, { client_name: say('Assistant') });
  const { exchange } = await authorize(await signedInVisitor(app, user), { client_id });
  const client = await app.connect((await postForm(`${app.url}/token`, exchange)).access_token);

  await addTasks(client, say);
  const account = await linkAccount(app, google, user.email);
  account.addList(say('Home')).add({ title: say('Pick up the dry cleaning'), due: TOUR_TIME.slice(0, 10) });
  const meeting = await addMeeting(client, say);
  const runs = await addRuns(client, say, meeting.note_id);
  await client.call('start-timer', { label: say('Exporting the print files') });
  await client.call('notify', {
    title: say('Price list checked'),
    message: say('All 214 prices match.'),
    status: 'done',
  });
  await client.call('notify', { message: say('Leave for the printer'), at: 'in 5 hours' });
  const ctx = await owner.webContext();
  const reminder = await notifyUser(app.services, {
    userId: user.id,
    key: 'tour',
    kind: 'reminder',
    title: say('Approve the cover proof'),
    taskId: 2,
    scopes: ['todos:read'],
  });
  await invoke(addChannel, { type: 'slack', name: say('Studio chat'), url: `${app.url}/no-such-hook` }, ctx);
  await storeConnection(ctx, say('Stock'), `${app.services.config.GOOGLE_BASE_URL}/stock`, 'oauth');
  const guest = await findOrCreateUser(app.services, 'tom@example.com');
  await client.call('update_settings', { name: say('Mina Park') });
  await teamUp(app, say('Catalogue team'), user, guest);
  await client.call('add_task', { title: say('Order the paper'), due: '2026-03-09', assignee: guest.email });
  await client.call('share_minutes', { note_id: meeting.note_id, team: say('Catalogue team') });
  const link = await invoke(setMinutesLink, { note_id: meeting.note_id, on: true }, ctx);
  await invoke(inviteToTeam, { team: say('Catalogue team'), email: 'ana@example.com' }, ctx);

  const { text: unconfirmed } = await client.fail('google_tasklist_delete', { id: say('Home') });
  await requestEmail(app.services, guest, 'tom.lindqvist@example.com');
  await notificationsFeature.standing?.find(({ kind }) => kind === 'message')?.pauseAll(app.services, user.id);

  const consent = new URLSearchParams({
    client_id,
    response_type: 'code',
    redirect_uri: CALLBACK,
    code_challenge: 'x'.repeat(43),
    code_challenge_method: 'S256',
  });
  const tabs = [
    'teams',
    'google',
    'channels',
    'note-takers',
    'calendar',
    'timers',
    'connections',
    'tokens',
    'clients',
    'activity',
    'people',
    'data',
    'review',
  ];
  const sections = ['/today', '/tasks', '/meetings', '/workflows', '/inbox', '/start'];
  const signedIn = [
    ...sections,
    ...['/tasks/2', '/tasks/files', '/meetings/template', '/meetings/glossary', '/meetings/deleted', meeting.preview],
    '/meetings/decisions',
    '/meetings/series?name=Planning',
    '/google-tasks',
    ...['', '/details', '/edit', '/share', '/copy', '/print'].map((rest) => `/meetings/${meeting.note_id}${rest}`),
    ...[
      'new',
      'guide',
      'runs',
      'saved/minutes-to-tasks',
      'saved/minutes-to-tasks?version=1',
      'saved/minutes-to-tasks/edit',
    ].map((to) => `/workflows/${to}`),
    ...Object.values(runs).map((id) => `/workflows/runs/${id}`),
    `/workflows/runs/${runs.failed}/step?step=2:n2`,
    /\/confirm\/[\w-]+/.exec(unconfirmed)?.[0] as string,
    '/settings',
    ...tabs.map((tab) => `/settings/${tab}`),
    `/settings/people/${guest.id}/remove`,
  ];
  const signedOut = [
    '/sign-in',
    new URL(actionsOf(app.services, reminder)[0].url).pathname,
    new URL(link.url as string).pathname,
    new URL(await createInvitation(app.services, guest.id)).pathname,
    `/authorize?${consent}`,
    `/auth/google/link?for=${user.id}`,
  ];
  return { user, client, meeting, sections, signedIn, signedOut };
}
