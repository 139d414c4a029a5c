import type { Probe } from '../probe.ts';

export default {
  async seed({ owner, marker }) {
    const { task } = await owner.call('add_task', { title: `Findable ${marker}`, due: 'today' });
    return {
      calls: { get_agenda: [{}], search: [{ query: 'findable' }, { query: '' }], fetch: [{ id: `task:${task.id}` }] },
      prompts: { plan_the_day: {} },
      pages: ['/today'],
    };
  },
} satisfies Probe;
