import { DRAFT } from '../../test/minutes/support.ts';
import type { Watch } from './bystander.ts';
import { type Scene, times, transcript } from './scene.ts';

const PAGES = [
  ['/today', '/tasks', '/tasks?status=all&q=quote', '/tasks/1', '/inbox', '/workflows', '/settings/data'],
  ['/meetings', '/meetings?q=budget+vendor', '/settings/activity'],
  ['/tasks/export.csv'],
  ['/tasks/export.json'],
];

/** The tools and pages whose work grows with an account or an input, at the largest that is allowed. */
export async function sweep({ heavy, call, command, browser, withTasks, withMeetings }: Scene, watch: Watch) {
  await withTasks();
  const tool = (name: string, args: object = {}) => call(heavy, name, args);
  const trial = (name: string, ...calls: object[]) =>
    watch(name, async () => {
      for (const args of calls) await tool(name, args);
    });

  await trial(
    'list_tasks',
    { query: 'e' },
    { query: 'absent' },
    { order: 'due' },
    { owner: 'Mina' },
    { status: 'done' },
  );
  await trial('get_agenda', {});
  await trial('update_settings', { timezone: 'Asia/Tokyo' });
  await trial('batch_tasks', {
    add: times(100, (index) => ({ title: `Long ${index}`, notes: transcript(index, 90) })),
  });

  const text = transcript(1, 50_000);
  let note_id = '';
  await watch('add_note, of nearly 5 MB', async () => {
    ({ note_id } = await tool('add_note', { title: 'Long', text }));
  });
  const draft = `${DRAFT}\n${times(300, (index) => `- Omar will review ${index} vendor quotes by Friday.`).join('\n')}`;
  await trial('read_note', { note_id });
  await trial('check_minutes_grounding', { note_id, draft });
  await trial('preview_save_minutes', { note_id, draft: DRAFT });
  await withMeetings();
  await trial('search', { query: 'budget vendor' }, { query: 'absent' });
  await trial('prepare_meeting', { series: 'Weekly' });

  for (const paths of [...PAGES, [`/meetings/${note_id}`]]) {
    await watch(paths.join(' '), async () => {
      for (const path of paths) {
        const { status } = await browser(heavy).get(path);
        if (status !== 200) throw new Error(`${path} answered ${status}`);
      }
    });
  }
  await watch('user remove', () => command('user', 'remove', heavy.email, '--yes'));
}
