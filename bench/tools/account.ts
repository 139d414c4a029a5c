import { randomUUID } from 'node:crypto';
import type { Connection } from '../../test/support/client.ts';
import { addTodo, chain } from '../../test/workflows/support.ts';

type Call = Connection['call'];

const note = () =>
  `Date: 2027-03-09\nAna: The budget is 1,200 euros.\nBo: I'll send the quote by 12 March.\nAna: Thanks. ${randomUUID()}`;
const draft = `# Planning
## Date
2027-03-09
## Attendees
Ana, Bo
## Summary
The budget is 1,200 euros.
## Decisions
None
## Action items
| Task | Owner | Due |
| --- | --- | --- |
| Send the quote | Bo | 2027-03-12 |
## Open questions
None`;

async function repeat(count: number, work: (index: number) => Promise<unknown>) {
  for (let index = 0; index < count; index++) await work(index);
}

/** At scale 1: 500 todos, 50 timers and notifications, 20 notes, 10 workflows and 30 runs. */
export async function fillAccount(call: Call, scale: number) {
  const batch = Array.from({ length: 100 }, (_, index) => ({
    title: `Check invoice ${index}`,
    due: `in ${index + 1} days`,
  }));
  await repeat(5 * scale, () => call('batch_tasks', { add: batch }));
  await repeat(50 * scale, async () => call('check-overdue', await call('start-timer')));
  await repeat(20 * scale, () => call('add_note', { text: note() }));
  await repeat(10 * scale, (index) => call('save_workflow', { workflow: chain([], { id: `kept-${index}` }) }));
  await repeat(30 * scale, () => call('run_workflow', { id: 'kept-0' }));
}

async function useTodos(call: Call) {
  const task_id = (await call('add_task', { title: 'Call the bank', due: 'tomorrow 3pm' })).task.id;
  await call('update_task', { task_id, priority: 'high' });
  await call('list_tasks', { status: 'pending' });
  await call('fetch', { id: (await call('search', { query: 'bank' })).results[0].id });
  await call('get_agenda');
  await call('complete_task', { task_id });
  await call('delete_task', { task_id });
  await call('batch_tasks', { add: [{ title: 'One' }, { title: 'Two' }, { title: 'Three' }] });
  await call('update_settings', { timezone: 'Europe/Berlin' });
  await call('check-overdue', await call('start-timer'));
  await call('notify', { message: 'Finished' });
  await call('notify', { message: 'Later', at: 'in 2 hours' });
  const { notifications } = await call('list_scheduled_notifications');
  await call('cancel_notification', { notification_id: notifications[0].id });
}

async function useMinutes(call: Call) {
  const { note_id } = await call('add_note', { text: note() });
  await call('update_note', { note_id, series: 'Planning' });
  await call('list_notes');
  for (const name of ['read_note', 'extract_note_facts', 'get_minutes_prompt']) await call(name, { note_id });
  for (const name of ['validate_minutes_draft', 'check_minutes_grounding']) await call(name, { note_id, draft });
  const { approval_token } = await call('preview_save_minutes', { note_id, draft });
  await call('save_minutes', { note_id, draft, approval_token, user_approved: true });
  for (const name of ['send_action_items', 'read_minutes', 'share_minutes']) await call(name, { note_id });
  await call('prepare_meeting', { series: 'Planning' });
  await call('delete_note', { note_id, confirm: true });
}

async function useGoogle(call: Call) {
  const list = (await call('google_tasklist_create', { title: 'Trip' })).taskList;
  await call('google_tasklist_update', { id: list.id, title: 'Journey' });
  await call('google_tasklist_get', { id: list.id });
  await call('google_tasklist_list');
  const { id } = (await call('google_task_create', { title: 'Pack' })).task;
  await call('google_task_list');
  await call('google_task_search', { query: 'errand 1' });
  await call('google_task_get', { id });
  await call('google_task_update', { id, due: 'tomorrow' });
  await call('google_task_move', { id, destinationTaskListId: list.id });
  await call('google_task_delete', { id });
  await call('google_task_clear', { taskListId: list.id });
  await call('google_tasklist_delete', { id: list.id, confirm: true });
}

async function useWorkflows(call: Call) {
  const id = 'timed';
  await call('save_workflow', {
    workflow: chain([addTodo('From a run'), { type: 'approval', message: 'Go on?' }], { id }),
  });
  await call('list_workflows');
  const { run_id } = await call('run_workflow', { id });
  await call('get_run', { run_id });
  await call('list_runs');
  await call('control_run', { run_id, action: 'cancel' });
  await call('delete_workflow', { id });
}

export async function useEveryTool(call: Call) {
  for (const use of [useTodos, useMinutes, useGoogle, useWorkflows]) await use(call);
}
