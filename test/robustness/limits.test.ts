import { constants, deflateRawSync } from 'node:zlib';
import JSZip from 'jszip';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { docx } from '../minutes/docx.ts';
import { openOperator, type Person } from '../replicas/operator.ts';
import { rawRequest } from '../support/client.ts';
import { type ServerProcess, startServer } from '../support/process.ts';
import { createStorage, type Storage } from '../support/storage.ts';
import { createVisitor } from '../support/visitor.ts';
import { peakMegabytes } from './memory.ts';

const MB = 2 ** 20;
const HEAP_MB = 192;
/** The young generation as on Node 20 and in the Docker image. Node 24's own is several times larger. */
const HEAP_FLAGS = [`--max-old-space-size=${HEAP_MB}`, '--max-semi-space-size=16'];
const GROWTH_MB = 400;

let [storage, server, person, atStart] = [] as unknown as [Storage, ServerProcess, Person, number];
const peak = () => (process.platform === 'linux' ? peakMegabytes(server) : 0);

beforeAll(async () => {
  storage = await createStorage();
  const operator = await openOperator(storage.env);
  person = await operator.newUser();
  await operator.close();
  server = await startServer(storage.env, HEAP_FLAGS);
  // The thread that reads notes is the price of any note, not of a bad one.
  await call('add_note', { sample: 'planning' });
  atStart = peak();
});

afterAll(async () => {
  await server?.stop();
  await storage.remove();
});

const nested = (depth: number, open = '[', close = ']') => `${open.repeat(depth)}0${close.repeat(depth)}`;
const toolCall = (name: string, args: string) =>
  `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${name}","arguments":${args}}}`;

async function post(path: string, body: BodyInit, headers = {}) {
  const init = {
    method: 'POST',
    body,
    duplex: 'half',
    headers: { authorization: `Bearer ${person.token}`, ...headers },
  };
  const response = await fetch(server.url + path, init);
  return `${response.status} ${(await response.text()).slice(0, 2000)}`;
}

const call = (name: string, args: object) => post('/mcp', toolCall(name, JSON.stringify(args)));

async function upload(page: string, action: string, content: BlobPart) {
  const visitor = createVisitor(server.url);
  visitor.cookies.set('minutehand_session', person.cookie);
  await visitor.get(page);
  const { status, html } = await visitor.post(action, { file: new File([content], 'upload') });
  return `${status} ${html
    .replace(/.*<main/s, '')
    .replace(/<[^>]*>/g, ' ')
    .slice(0, 2000)}`;
}

/** Unpacks to 3 GB. A stored entry is relabelled as deflated, so that the test need not pack that much. */
async function bomb(declaredBytes: number) {
  const block = deflateRawSync(Buffer.alloc(16 * MB, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([...Array(192).fill(block), deflateRawSync('')]);
  const zip = await new JSZip()
    .file('word/document.xml', packed, { createFolders: false })
    .generateAsync({ type: 'nodebuffer' });
  for (const method of [8, zip.lastIndexOf('PK\x01\x02') + 10]) {
    zip.writeUInt16LE(8, method);
    zip.writeUInt32LE(declaredBytes, method + 14);
  }
  return zip;
}

async function* chunks(megabytes: number) {
  for (let sent = 0; sent < megabytes; sent++) yield Buffer.alloc(MB, ' ');
}

const asNote = async (file: Promise<Buffer>) => call('add_note', { file_base64: (await file).toString('base64') });
async function checkDraft(draft: string) {
  const note_id = /"note_id":"(.*?)"/.exec(await call('add_note', { sample: 'planning' }))?.[1];
  return call('validate_minutes_draft', { note_id, draft });
}

const json = { 'content-type': 'application/json' };
const TOO_DEEP = /nested|too_deep/;
const TOO_MUCH = /limit|too many|at most|more than|too big/i;

describe(`a server with a heap of ${HEAP_MB} MB`, () => {
  it.for<[string, () => Promise<string>, RegExp]>([
    ['a body of 500 MB with no declared length', () => post('/mcp', chunks(500) as never), /^413/],
    ['a large registration', () => post('/register', chunks(20) as never, json), /^4/],
    ['a large token request', () => post('/token', new URLSearchParams({ code: 'c'.repeat(20 * MB) })), /^4/],
    ['a large sign-in', () => post('/sign-in', new URLSearchParams({ email: 'e'.repeat(20 * MB) })), /^413/],
    ['a large upload', () => upload('/meetings', '/meetings', Buffer.alloc(40 * MB)), /^413/],
    ['a DOCX that unpacks to 3 GB', () => asNote(bomb(3072 * MB)), /note_too_large/],
    ['one that lies about its size', () => asNote(bomb(1000)), /unreadable_file/],
    ['one that is uploaded', async () => upload('/meetings', '/meetings', await bomb(3072 * MB)), /unpacks to/],
    ['a deeply nested DOCX', () => asNote(docx(nested(MB, '<w:p>', '</w:p>'))), /unreadable_file/],
    ['a deeply nested registration', () => post('/register', `{"client_name":${nested(20_000)}}`, json), /^400/],
    ['deeply nested arguments', () => post('/mcp', toolCall('add_task', `{"title":${nested(100_000)}}`)), TOO_DEEP],
    ['8 MB of nesting', () => post('/mcp', toolCall('add_task', `{"title":${nested(3.9 * MB)}}`)), TOO_DEEP],
    ['8 MB of nesting inside a string', () => call('add_task', { title: 'a', tags: nested(3.9 * MB) }), TOO_DEEP],
    ['millions of empty items', () => call('batch_tasks', { add: Array(2.5 * MB).fill({}) }), TOO_MUCH],
    ['millions of wrong items', () => call('add_task', { title: 'a', tags: Array(1.5 * MB).fill(true) }), TOO_MUCH],
    ['a deeply nested workflow', () => call('save_workflow', { workflow: nested(200_000, '{"a":', '}') }), TOO_DEEP],
    ['a deeply nested task file', () => upload('/tasks/files', '/tasks/import', nested(10 * MB)), /^4/],
    [
      'a task file of millions of rows',
      () => upload('/tasks/files', '/tasks/import', `title${'\na'.repeat(5 * MB)}`),
      /^4/,
    ],
    ['a task file of millions of columns', () => upload('/tasks/files', '/tasks/import', ','.repeat(10 * MB)), /^4/],
    ['a deeply nested JSON transcript', () => call('add_note', { text: `{"a":${nested(2.3 * MB)}}` }), TOO_DEEP],
    ['a deeply nested draft', () => checkDraft(`${'> '.repeat(45_000)}a`), /nested|too_/],
    ['a draft of nested brackets', () => checkDraft(nested(45_000)), /nested|too_|"valid":false/],
    [
      'a workflow of 7 MB of brackets',
      () => call('save_workflow', { workflow: `// A\n${nested(3.5 * MB)}` }),
      TOO_DEEP,
    ],
    ['a note of millions of lines', () => call('add_note', { text: 'a\n'.repeat(2 * MB) }), TOO_MUCH],
    [
      'a form of millions of fields',
      () =>
        post('/tasks', 'a&'.repeat(10 * MB), {
          'content-type': 'application/x-www-form-urlencoded',
          cookie: `minutehand_session=${person.cookie}`,
        }),
      /^4/,
    ],
  ])('refuses %s, and goes on serving', async ([, send, refusal]) => {
    // One crash must not fail the cases after it.
    if (server.child.signalCode) server = await startServer(storage.env, HEAP_FLAGS);
    const answer = await send().catch(
      async (error) => `${error} ${await server.exited} ${server.output.stderr.slice(-1500)}`,
    );
    expect(answer).toMatch(refusal);
    expect((await rawRequest(server.url, person.token, 'ping')).status).toBe(200);
    // The heap's cap does not cover buffers.
    expect(peak() - atStart).toBeLessThan(GROWTH_MB);
  });
});
