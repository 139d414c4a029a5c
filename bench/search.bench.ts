// npm run bench -- search [FOLDER]: searches over 100 and 1,000 one-hour meetings, through MCP against server processes.
// The meetings are cut from the .txt transcripts in FOLDER, or else from an invented one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { longMeeting } from '../test/grounding/long-meeting.ts';
import { type Data, rawRequest } from '../test/support/client.ts';
import { createToken, startServer } from '../test/support/process.ts';
import { createStorage } from '../test/support/storage.ts';
import { median } from './median.ts';

const SIZES = [100, 1000];
const CHARACTERS_AN_HOUR = 55_000;
const ROUNDS = 21;
/** One meeting in this many has minutes. */
const WITH_MINUTES = 4;

const [folder] = process.argv.slice(2);
const sources = folder
  ? readdirSync(folder).flatMap((name) => (name.endsWith('.txt') ? readFileSync(join(folder, name), 'utf8') : []))
  : [longMeeting(30, 1).note];
const corpus = sources.join('\n').repeat(2);

/** What a search looks for is planted, so that the same queries suit any transcripts. */
function meeting(index: number) {
  const start = corpus.indexOf('\n', (index * 7919 * 13) % (corpus.length / 2));
  const planted = [
    `Mina: We agreed that the venue budget is $${index},000.`,
    index % 50 === 7 ? 'Tom: The zeppelin is PR #625, 会議 too.' : '',
    index % 2 ? 'Tom: Ask about marzipan.' : 'Tom: Ask about nougat.',
  ];
  const date = new Date(Date.UTC(2024, 0, 1 + index)).toISOString().slice(0, 10);
  const text = `${corpus.slice(start, start + CHARACTERS_AN_HOUR).toWellFormed()}\n${planted.join('\n')}`;
  const draft = `# Meeting ${index}\n## Date\n${date}\n## Attendees\nTBD\n## Summary\nA recapitulation.\n## Decisions\n- The venue budget is $${index},000.\n## Action items\nNone\n## Open questions\nNone`;
  return { note: { title: `Meeting ${index}`, date, text }, draft };
}

const QUERIES = {
  'common word': 'that',
  'one letter': 'e',
  'in the decisions': 'venue budget',
  'in 1 of 50': 'zeppelin',
  'two characters, in 1 of 50': '会議',
  identifier: 'PR 625',
  absent: 'quokka',
  'absent, two letters': 'zq',
  'words that never meet': 'marzipan nougat',
  'spread over minutes': 'recapitulation nougat',
  phrase: '"agreed that the venue"',
  'absent phrase of common words': '"budget about the venue"',
  'long query': 'we agreed that the venue budget is what people think about and ask for well as it was one of them',
  'long query, absent': 'we agreed that the venue budget is what people think about and ask for well as it was quokka',
};

async function open(size: number) {
  const storage = await createStorage();
  const server = await startServer({ ...storage.env, RATE_LIMIT_PER_MINUTE: '0' });
  const token = await createToken(server.env, 'bench@example.com');
  const call = async (name: string, args: object): Promise<Data> => {
    const response = await rawRequest(server.url, token, 'tools/call', { name, arguments: args });
    const { result }: Data = await response.json();
    if (result.isError) throw new Error(result.content[0].text);
    return result.structuredContent;
  };
  return { size, call, close: () => server.stop().then(() => storage.remove()) };
}

type Server = Awaited<ReturnType<typeof open>>;

async function fill({ size, call }: Server) {
  const times = [];
  for (let index = 1; index <= size; index++) {
    const { note, draft } = meeting(index);
    const started = performance.now();
    const { note_id } = await call('add_note', note);
    times.push(performance.now() - started);
    if (index % WITH_MINUTES > 0) continue;
    const { approval_token } = await call('preview_save_minutes', { note_id, draft });
    await call('save_minutes', { note_id, approval_token, user_approved: true });
  }
  console.log(`${size} meetings: the last 50 were added in ${median(times.slice(-50)).toFixed(0)} ms each`);
}

async function compare(servers: Server[], tool: string, query: string) {
  const times: number[][] = [[], []];
  const found = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { call }] of servers.entries()) {
      const started = performance.now();
      const answer = await call(tool, { query });
      times[index].push(performance.now() - started);
      found[index] = (answer.results ?? answer.notes).length;
    }
  }
  const [small, large] = times.map(median);
  return {
    found: found.join(' / '),
    'ms, 100': +small.toFixed(1),
    'ms, 1,000': +large.toFixed(1),
    ratio: +(large / small).toFixed(1),
  };
}

const servers: Server[] = [];
try {
  for (const size of SIZES) servers.push(await open(size));
  await Promise.all(servers.map(fill));
  for (const tool of ['search', 'list_notes']) {
    const table: Record<string, object> = {};
    for (const [label, query] of Object.entries(QUERIES))
      table[`${tool}: ${label}`] = await compare(servers, tool, query);
    console.table(table);
  }
} finally {
  for (const server of servers) await server.close();
}
