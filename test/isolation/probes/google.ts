import { GoogleStandIn } from '../../google/stand-in/index.ts';
import { linkAccount } from '../../google/support.ts';
import type { Probe } from '../probe.ts';

const google = new GoogleStandIn();

export default {
  start: async () => ({ env: (await google.listen()).env, stop: () => google.stop() }),
  async seed({ app, owner, stranger, marker }) {
    const account = await linkAccount(app, google, owner.email);
    await linkAccount(app, google, stranger.email);
    const list = account.addList(`List ${marker}`);
    const { id } = list.add({ title: `Errand ${marker}`, notes: marker, due: '2020-01-01' });
    // What the owner has read is in the cache, where a stranger must not find it either.
    await owner.call('google_task_search', { query: 'errand' });
    const taskListId = list.id;
    const task = [{ id }, { id, taskListId }];
    return {
      calls: {
        google_task_list: [{}, { taskListId }],
        google_task_search: [{ query: 'errand' }, { query: 'errand', taskListId }],
        google_task_get: task,
        google_task_create: [
          { title: 'Intruder', taskListId },
          { title: 'Intruder', parent: id },
        ],
        google_task_update: task.map((which) => ({ ...which, title: 'Changed' })),
        google_task_move: task.map((which) => ({ ...which, destinationTaskListId: '@default' })),
        google_task_delete: task,
        google_task_clear: [{ taskListId }],
        google_tasklist_list: [{}],
        google_tasklist_get: [{ id: taskListId }],
        google_tasklist_create: [{ title: 'Mine' }],
        google_tasklist_update: [{ id: taskListId, title: 'Changed' }],
        google_tasklist_delete: [{ id: taskListId, confirm: true }],
        google_status: [{}],
        google_check: [{}],
        google_stop_sign_in: [{}],
        google_unlink: [{}],
      },
      resources: [
        'gtasklists:///',
        `gtasklists:///${taskListId}`,
        'gtasks:///',
        'gtasks:///default',
        `gtasks:///${id}`,
        `gtasks:///${taskListId}/tasks/${id}`,
      ],
      pages: ['/settings/google', `/auth/google/link?for=${owner.id}`],
    };
  },
} satisfies Probe;
