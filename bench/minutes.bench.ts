// Times the minutes tools through MCP against a server process, and what another user feels meanwhile.
import { longMeeting } from '../test/grounding/long-meeting.ts';
import { docx, teamsTurn } from '../test/minutes/docx.ts';
import { connect } from '../test/support/client.ts';
import { createToken, startServer } from '../test/support/process.ts';
import { createStorage } from '../test/support/storage.ts';
import { median } from './median.ts';

const ROUNDS = 5;
const SIZES = [
  { name: '2 h, 50 claims', ...longMeeting(2, 50) },
  { name: '20 h, 500 claims', ...longMeeting(20, 500) },
];

const asMinutes = (claims: string) =>
  `# Planning\n## Date\n2027-03-09\n## Attendees\nTBD\n## Summary\n${claims}\n## Decisions\nNone\n## Action items\nNone\n## Open questions\nNone`;
const quotesFor = (draft: string, note: string) => {
  const said = note.split('\n').slice(3);
  return draft
    .split('\n')
    .flatMap((line, index) =>
      line.startsWith('- ') ? { draft_line: index + 1, quote: said[index].split(': ')[1] } : [],
    );
};
const asWord = async (note: string) =>
  (
    await docx(
      note
        .split('\n')
        .slice(3)
        .map((line) => teamsTurn(line.split(': ')[0], '0:03', line.split(': ')[1]))
        .join(''),
    )
  ).toString('base64');

const storage = await createStorage();
const server = await startServer({ ...storage.env, RATE_LIMIT_PER_MINUTE: '0' });
const signIn = async (email: string) => connect(server.url, await createToken(server.env, email));
const [user, bystander] = [await signIn('user@example.com'), await signIn('bystander@example.com')];
const times: Record<string, Record<string, number[]>> = {};

async function timed<Result>(row: string, column: string, work: () => Promise<Result>): Promise<Result> {
  const started = performance.now();
  const result = await work();
  times[row] ??= {};
  times[row][column] = [...(times[row][column] ?? []), performance.now() - started];
  return result;
}

try {
  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, note: text, draft: claims } of SIZES) {
      // A file that has been added before is not read again.
      const note = `${text.trimEnd()}\nChair: That was round ${round}.`;
      const call = (tool: string, args: object, row = tool) => timed(row, name, () => user.call(tool, args));
      const draft = asMinutes(claims);
      const quotes = quotesFor(draft, note);
      await call('add_note', { file_base64: await asWord(note) }, 'add_note, DOCX');
      const { note_id } = await call('add_note', { text: note }, 'add_note, text');
      await call('get_minutes_prompt', { note_id });
      await call('check_minutes_grounding', { note_id, draft });
      await call('read_note', { note_id });
      await call('extract_note_facts', { note_id });
      await call('validate_minutes_draft', { note_id, draft });
      const { approval_token } = await call('preview_save_minutes', { note_id, draft, quotes });
      await call('save_minutes', { note_id, approval_token, user_approved: true });

      const other = (row: string) => timed(row, name, () => bystander.call('list_notes'));
      for (let at = 0; at < 10; at++) await other("another user's list_notes, idle");
      let checking = true;
      const checks = Promise.all([1, 2, 3].map(() => user.call('check_minutes_grounding', { note_id, draft }))).finally(
        () => {
          checking = false;
        },
      );
      while (checking) await other("another user's list_notes, during checks");
      await checks;
    }
  }
  console.log(
    `Milliseconds over ${ROUNDS} alternating rounds: median (slowest). The first round starts the worker thread.`,
  );
  const cell = (values: number[]) => `${median(values).toFixed(0)} (${Math.max(...values).toFixed(0)})`;
  const rows = Object.entries(times).map(([row, columns]) => {
    const [small = 1, large = 1] = Object.values(columns).map(median);
    return [
      row,
      {
        ...Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, cell(values)])),
        growth: `${(large / small).toFixed(1)}x`,
      },
    ];
  });
  console.table(Object.fromEntries(rows));
} finally {
  await Promise.all([user.client.close(), bystander.client.close()]);
  await server.stop();
  await storage.remove();
}
