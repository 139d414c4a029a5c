import { listTimers, setTimerSettings } from '../../../src/features/timers/index.ts';
import { onPage } from '../../notifications/support.ts';
import type { Probe } from '../probe.ts';

export default {
  async seed({ owner, marker }) {
    await onPage(owner, setTimerSettings, { threshold: 0, command: `echo ${marker}` });
    await owner.call('notify', { message: marker, at: 'in 2 hours', idempotency_key: 'shared' });
    const { startTime } = await owner.call('start-timer', { label: marker, summary: marker });
    const [timer] = (await onPage(owner, listTimers)).timers;
    return {
      calls: {
        'start-timer': [{}],
        'check-overdue': [{ startTime }],
        notify: [{ message: 'Hello', startTime, idempotency_key: 'shared' }],
        report_agent_event: [{ moment: 'stop', session: 'shared' }],
        list_timers: [{}],
        stop_timer: [{ timer_id: timer.id }],
        get_timer_settings: [{}],
        set_timer_settings: [{ threshold: 5 }],
      },
      resources: ['minutehand://timers'],
      prompts: { call_me_back: {} },
      pages: ['/settings/timers'],
    };
  },
} satisfies Probe;
