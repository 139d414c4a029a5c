import type { Probe } from '../probe.ts';

export default {
  async seed({ owner, marker }) {
    const fields = { title: marker, notes: marker, project: marker, tags: [marker], due: 'today', repeat: 'daily' };
    await owner.call('add_task', { ...fields, idempotency_key: 'key' });
    // Far beyond the ids that the stranger's own calls create.
    await owner.call('batch_tasks', { add: Array(20).fill(fields) });
    const task_id = 20;
    return {
      calls: {
        get_calendar_feed: [{}],
        add_task: [
          { title: 'Mine', parent_id: task_id },
          { title: 'Mine', idempotency_key: 'key' },
        ],
        list_tasks: [{}, { query: marker.slice(0, 8) }, { due_to: 'tomorrow' }, { status: 'deleted' }],
        complete_task: [{ task_id }],
        update_task: [{ task_id, title: 'Changed' }],
        delete_task: [{ task_id }, { task_id, undo: true }],
        batch_tasks: [{ update: [{ task_id, status: 'done' }], delete: [task_id] }],
        get_task: [{ task_id }],
        import_tasks: [{ file: Buffer.from('id,title\n1,Mine') }],
        export_tasks: [{ format: 'csv' }],
      },
      resources: ['minutehand://tasks', `minutehand://tasks/${task_id}`],
      pages: ['/tasks?status=all', `/tasks/${task_id}`, '/tasks/export.json'],
    };
  },
} satisfies Probe;
