import { runCommand } from '../../src/cli/control.ts';
import { invoke } from '../../src/core/invoke.ts';
import { listNotifications } from '../../src/features/notifications/index.ts';
import { save } from '../minutes/support.ts';
import type { TestApp, TestUser } from '../support/app.ts';
import type { Connection } from '../support/client.ts';

export const teamCommand = (app: TestApp, verb: string, team?: string, email?: string) =>
  runCommand(app.services, `team ${verb}`, { values: { team, email }, file: new Uint8Array() });

export async function teamUp(app: TestApp, team: string, ...people: { email: string }[]) {
  for (const { email } of people) await teamCommand(app, 'add', team, email);
}

/** New people with these names, in a new team. */
export async function newTeam<Names extends string[]>(app: TestApp, ...names: Names) {
  const team = `Team ${crypto.randomUUID().slice(0, 8)}`;
  const people: TestUser[] = [];
  for (const name of names) {
    const person = await app.newUser();
    await person.call('update_settings', { name });
    people.push(person);
  }
  await teamUp(app, team, ...people);
  return { team, people: people as { [Index in keyof Names]: TestUser } };
}

/** Titles and bodies, oldest first. */
export async function inboxOf(user: TestUser) {
  const { notifications } = await invoke(listNotifications, {}, await user.webContext());
  return notifications.map(({ title, body }) => `${title}\n${body}`.trim()).reverse();
}

type Row = [task: string, owner: string, due?: string];

export const minutesOf = (title: string, rows: Row[], decision = 'None', question = 'None') => `# ${title}

## Date

TBD

## Attendees

TBD

## Summary

We met.

## Decisions

- ${decision}

## Action items

| Task | Owner | Due |
| --- | --- | --- |
${rows.map(([task, owner, due = 'TBD']) => `| ${task} | ${owner} | ${due} |`).join('\n')}

## Open questions

- ${question}
`;

/** A meeting of these speakers, with approved minutes. */
export async function holdMeeting(
  author: Connection,
  speakers: string[],
  rows: Row[],
  { decision, question, ...details }: Record<string, string> = {},
): Promise<string> {
  const text = [...speakers, ...speakers].map((name) => `${name}: I have news of ${crypto.randomUUID()}.`).join('\n');
  const { note_id } = await author.call('add_note', { title: 'Sync', text, ...details });
  await save(author, note_id, minutesOf(details.title ?? 'Sync', rows, decision, question));
  return note_id;
}

export const titlesOf = (tasks: { title: string }[]) => tasks.map(({ title }) => title);
