import type { Watch } from './bystander.ts';
import { type Scene, times, transcript } from './scene.ts';

/** Many requests at once, by the user with 100,000 tasks and by a stranger, through each kind of entrance. */
export async function floods({ url, heavy, browser, withTasks }: Scene, watch: Watch) {
  await withTasks();
  async function send(path: string, init: RequestInit, status = 200) {
    const response = await fetch(new URL(path, url), init);
    for await (const _chunk of response.body ?? []);
    if (response.status !== status) throw new Error(`${path} answered ${response.status}`);
  }
  const bearer = { authorization: `Bearer ${heavy.token}` };
  const message = (method: string, params: object, id = 1) => ({ jsonrpc: '2.0', id, method, params });
  const post = (body: object) => send('/mcp', { method: 'POST', headers: bearer, body: JSON.stringify(body) });
  const tool = (name: string, args: object = {}) => post(message('tools/call', { name, arguments: args }));
  const page = (path: string) => send(path, { headers: { cookie: `minutehand_session=${heavy.cookie}` } });
  const flood = (count: number, what: string, request: (index: number) => Promise<void>) =>
    watch(`${count} at once: ${what}`, () => Promise.all(times(count, request)));

  const visitor = browser(heavy);
  await visitor.get('/settings/calendar');
  await visitor.post('/settings/calendar');
  const calendar = /http[^"<\s]+\.ics/.exec((await visitor.get('/settings/calendar')).html)?.[0] as string;

  await flood(200, 'search', (index) => tool('search', { query: `vendor absent${index}` }));
  await flood(200, 'get_agenda', () => tool('get_agenda'));
  await flood(200, 'list_tasks by priority', () => tool('list_tasks', { order: 'priority', limit: 200 }));
  await flood(30, 'a search by due date', (index) => tool('list_tasks', { order: 'due', query: `absent${index}` }));
  await flood(200, 'the tasks resource', () => post(message('resources/read', { uri: 'minutehand://tasks' })));
  await flood(10, 'a batch of 100 calls', () =>
    post(times(100, (id) => message('tools/call', { name: 'list_tasks', arguments: { order: 'due' } }, id))),
  );
  await flood(200, 'the Tasks page', () => page('/tasks'));
  await flood(5, 'the CSV export', () => page('/tasks/export.csv'));
  await flood(30, 'the calendar address', () => send(calendar, {}));
  await flood(30, 'an upload of 300 kB', (index) =>
    send(`/notes/${index}.txt`, { method: 'PUT', headers: bearer, body: transcript(index, 3000) }),
  );
  await flood(250, "a stranger's wrong token", (index) =>
    send('/mcp', { method: 'POST', headers: { authorization: `Bearer ${heavy.token}${index}` } }, 401),
  );
  await flood(250, "a stranger's wrong link", (index) => send(`/shared/wrong${index}`, {}, 404));
}
