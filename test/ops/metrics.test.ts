import { describe, expect, it } from 'vitest';
import { useApp } from '../support/app.ts';

const METRICS_TOKEN = 'a token for the scraper';

describe('by default', () => {
  const app = useApp();

  it('metrics are not served', async () => {
    expect((await fetch(`${app.url}/metrics`)).status).toBe(404);
  });
});

describe('with METRICS_TOKEN', () => {
  const app = useApp({ env: { METRICS_TOKEN } });
  const scrape = (token: string) => fetch(`${app.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });

  it('its holder alone sees calls by outcome, jobs and memory', async () => {
    const user = await app.newUser();
    await user.call('add_task', { title: 'Counted' });
    await user.fail('complete_task', { task_id: 9 });
    expect((await scrape(user.token)).status).toBe(401);
    const text = await (await scrape(METRICS_TOKEN)).text();
    expect(text).toContain('minutehand_call_seconds_count{operation="add_task",surface="mcp",outcome="ok"} 1');
    expect(text).toContain(
      'minutehand_call_seconds_count{operation="complete_task",surface="mcp",outcome="task_not_found"} 1',
    );
    expect(text).toMatch(/minutehand_jobs\{queue="clean-up",state="ready"\} \d/);
    expect(text).toMatch(/process_resident_memory_bytes \d/);
  });
});
