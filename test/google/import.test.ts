import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readCredentialsFile } from '../../src/features/google/link/credentials-file.ts';
import { connect } from '../support/client.ts';
import { createToken, runCli, type ServerProcess, startServer } from '../support/process.ts';
import { createStorage, type Storage } from '../support/storage.ts';
import { GoogleStandIn, TASKS_SCOPE } from './stand-in/index.ts';
import { titles } from './support.ts';

test.each([
  ['JSON', Buffer.from('{"access_token":"a","refresh_token":"1//t"}')],
  ['JSON with a byte order mark', Buffer.from('\ufeff\r\n{\r\n "refresh_token": "1//t"\r\n}')],
  ['.env', Buffer.from('# Google\nPORT=1\nREFRESH_TOKEN=1//t\n')],
  ['.env with quotes and CRLF', Buffer.from('\r\nexport REFRESH_TOKEN = "1//t" # mine\r\n')],
  ['.env in UTF-16', Buffer.from('\ufeffGOOGLE_REFRESH_TOKEN=1//t\r\n', 'utf16le')],
  ['.env after a line of spaces', Buffer.from('A=1\n   \nREFRESH_TOKEN=1//t\r')],
  ['JSON with a comment and a trailing comma', Buffer.from('// mine\n{"refresh_token": "1//t",}')],
])('%s gives the token', async (_, bytes) => {
  expect(await readCredentialsFile(bytes)).toEqual({ refreshToken: '1//t' });
});

test.each(['', '{"refresh_token": 1//secret', '{"installed":{}}', 'REFRESH_TOKEN='])('%j is refused', async (text) => {
  await expect(readCredentialsFile(Buffer.from(text))).rejects.toMatchObject({ code: 'invalid_credentials_file' });
});

describe('minutehand import google', () => {
  const google = new GoogleStandIn();
  let storage: Storage;
  let server: ServerProcess;
  beforeAll(async () => {
    storage = await createStorage();
    server = await startServer({ ...storage.env, ...(await google.listen()).env });
  });
  afterAll(async () => {
    await Promise.all([server.stop(), google.stop()]);
    await storage.remove();
  });

  async function listedFor(email: string) {
    const { call, client } = await connect(server.url, await createToken(server.env, email));
    return titles(await call('google_task_list').finally(() => client.close()));
  }

  function run(email: string, contents: string) {
    const file = join(storage.env.DATA_DIR, 'credentials');
    writeFileSync(file, contents);
    return runCli(['import', 'google', file, '--user', email], server.env);
  }

  test('links a new user while the server runs', async () => {
    const account = google.addAccount({ email: 'ada@gmail.com' });
    account.defaultList.add({ title: 'Mine' });
    const result = await run('ada@example.com', JSON.stringify({ refresh_token: google.grants.refreshToken(account) }));
    expect(result).toMatchObject({ code: 0, stdout: 'Linked Google Tasks for ada@example.com.\n' });
    expect(await listedFor('ada@example.com')).toEqual(['Mine']);
  });

  test('a token of the old server’s own OAuth client goes on refreshing, and a refused import changes nothing', async () => {
    const email = 'bo@example.com';
    google.grants.clients.set('old', 'old-secret');
    const account = google.addAccount({ email: 'bo@gmail.com' });
    const token = google.grants.refreshToken(account, [TASKS_SCOPE], 'old');
    expect((await run(email, `CLIENT_ID=old\nCLIENT_SECRET=old-secret\nREFRESH_TOKEN=${token}`)).code).toBe(0);
    const refused = await run(email, `REFRESH_TOKEN=${token}`);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('another OAuth client') });
    expect(refused.stderr).not.toContain(token);
    const readOnly = google.grants.refreshToken(account, [`${TASKS_SCOPE}.readonly`]);
    expect((await run(email, `REFRESH_TOKEN=${readOnly}`)).stderr).toContain('does not allow');
    account.defaultList.add({ title: 'Still linked' });
    google.grants.accessTokens.clear();
    expect(await listedFor(email)).toEqual(['Still linked']);
  });
});
