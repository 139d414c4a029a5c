// Counts what a model reads and writes for one meeting's minutes, against the size of the transcript's lines.
//   npm run bench -- context DIR
// DIR has drafts.jsonl, with a line {source_file, date, draft} for each meeting, and the transcripts that it names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '../test/support/client.ts';
import { createToken, startServer } from '../test/support/process.ts';
import { createStorage } from '../test/support/storage.ts';
import { median } from './median.ts';

const LIMIT = 2.2;
const QUOTED_CHARACTERS = 80;
const folder = process.argv.slice(2).find((argument) => !argument.startsWith('--'));
if (!folder) throw new Error('Give the folder that holds drafts.jsonl.');
const read = (file: string) => readFileSync(join(folder, file), 'utf8');
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const storage = await createStorage();
const server = await startServer({ ...storage.env, RATE_LIMIT_PER_MINUTE: '0' });
const user = await connect(server.url, await createToken(server.env, 'user@example.com'));

/** Published minutes have headings of their own, so the sections that the template wants are added. */
async function inTemplate(note_id: string, minutes: string) {
  const draft = /^# /m.test(minutes) ? minutes : `# Meeting\n\n${minutes}`;
  const { errors } = await user.call('validate_minutes_draft', { note_id, draft });
  return [draft, ...errors.map(({ fix }) => `${/## [^"]+/.exec(fix)?.[0] ?? ''}\nTBD`)].join('\n\n');
}

async function bytesOfLines(note_id: string, cursor?: string) {
  const { lines, next_cursor } = await user.call('read_note', { note_id, cursor });
  return Buffer.byteLength(lines) + (next_cursor ? await bytesOfLines(note_id, next_cursor) : 0);
}

/** Calls the first tool that each answer names, until the minutes are saved. Gives the bytes of each tool. */
async function follow(added, draft: string) {
  const bytes: Record<string, number> = { add_note: Buffer.byteLength(JSON.stringify(added)) };
  let answer = added;
  while (answer.stage !== 'SAVED') {
    const { next_actions, next_cursor, review = [], approval_token } = answer;
    const tool = next_actions.map((step) => /^(\w+):/.exec(step)?.[1]).find(Boolean);
    const quotes = review.flatMap(({ draft_line, passages: [best] }) =>
      best
        ? {
            draft_line,
            quote: best.text
              .split('\n')[0]
              .replace(/^.*?: /, '')
              .slice(0, QUOTED_CHARACTERS)
              .replace(/ \S*$/, ''),
          }
        : [],
    );
    const given = {
      read_note: { cursor: next_cursor },
      check_minutes_grounding: { draft },
      preview_save_minutes: { draft, quotes },
      save_minutes: { approval_token, user_approved: true },
    }[tool];
    const args = { note_id: added.note_id, ...given };
    const { isError, text, data } = await user.attempt(tool, args);
    if (isError) throw new Error(`${tool}: ${text}`);
    // A client shows the model the text or the data, so the larger counts.
    const shown = Math.max(Buffer.byteLength(text), Buffer.byteLength(JSON.stringify(data)));
    bytes[tool] = (bytes[tool] ?? 0) + Buffer.byteLength(JSON.stringify(args)) + shown;
    answer = data;
  }
  return bytes;
}

try {
  const meetings = [];
  for (const line of read('drafts.jsonl').trim().split('\n')) {
    const { source_file, date, draft } = JSON.parse(line);
    const added = await user.call('add_note', { text: read(source_file), date: date ?? undefined });
    const bytes = await follow(added, await inTemplate(added.note_id, draft));
    const lines = await bytesOfLines(added.note_id);
    meetings.push({ source_file, bytes, lines, times: sum(Object.values(bytes)) / lines });
  }
  const lines = sum(meetings.map((meeting) => meeting.lines));
  const tools = [...new Set(meetings.flatMap(({ bytes }) => Object.keys(bytes)))];
  const shares = tools.map((tool) => [tool, sum(meetings.map(({ bytes }) => bytes[tool] ?? 0)) / lines] as const);
  const whole = sum(shares.map(([, share]) => share));
  const each = meetings.map(({ times }) => times);
  console.log(
    `Arguments and answers over ${meetings.length} meetings, as a multiple of their ${lines} bytes of lines.`,
  );
  console.table(
    Object.fromEntries([...shares, ['all', whole] as const].map(([tool, share]) => [tool, share.toFixed(2)])),
  );
  console.log(`One meeting: median ${median(each).toFixed(2)}, at most ${Math.max(...each).toFixed(2)}.`);
  for (const { source_file, lines, times } of meetings.filter(({ times }) => times > LIMIT))
    console.log(`Above ${LIMIT}: ${source_file}, ${lines} bytes, ${times.toFixed(2)}`);
  if (whole > LIMIT) process.exitCode = 1;
} finally {
  await user.client.close();
  await server.stop();
  await storage.remove();
}
