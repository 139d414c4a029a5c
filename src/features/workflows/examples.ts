import { readFile } from 'node:fs/promises';
import type { DomainEvent } from '../../core/events.ts';
import { packageFile } from '../../platform/package.ts';

export interface Example {
  /** The workflow's id, and its file's name in examples/workflows. */
  id: string;
  title: string;
  does: string;
  schedule?: string;
  events?: DomainEvent['type'][];
  webhook?: true;
  asksModel?: true;
}

export const EXAMPLES: Example[] = [
  {
    id: 'draft-minutes',
    title: 'Draft the minutes',
    does: 'Your model drafts and checks the minutes of each new meeting. Whenever you approve minutes, their action items go to their owners.',
    events: ['note.added', 'minutes.saved'],
    asksModel: true,
  },
  {
    id: 'morning-agenda',
    title: 'Morning agenda',
    does: 'What is due, on weekdays at 7:30.',
    schedule: '30 7 * * 1-5',
  },
  {
    id: 'weekly-review',
    title: 'Weekly review',
    does: 'What you finished, what is late and what comes next, on Fridays at 16:00.',
    schedule: '0 16 * * 5',
  },
  {
    id: 'chase-waiting',
    title: 'Chase what I am waiting on',
    does: 'Whom to ask about tasks that are due or have gone quiet, on weekdays at 9:00.',
    schedule: '0 9 * * 1-5',
  },
  {
    id: 'minutes-to-tasks',
    title: 'Minutes to tasks',
    does: 'Asks before it turns the action items of saved minutes into todos and Google tasks.',
    events: ['minutes.saved'],
  },
  {
    id: 'webhook-to-todo',
    title: 'Ticket to todo',
    does: 'A webhook looks a ticket up in your tracker, and adds a todo.',
    webhook: true,
  },
];

/** With `model`, its model nodes ask that one. */
export async function readExample({ id }: Example, model?: { provider: string; name: string }): Promise<string> {
  const text = await readFile(packageFile(`examples/workflows/${id}.json`), 'utf8');
  if (!model) return text;
  return text
    .replaceAll('"type": "anthropic"', () => `"type": ${JSON.stringify(model.provider)}`)
    .replace(/"model": "[^"]+"/g, () => `"model": ${JSON.stringify(model.name)}`);
}
