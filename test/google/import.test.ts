import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCredentialsFile } from '../../src/features/google/link/credentials-file.ts';
import { runCli } from '../support/process.ts';
import { TASKS_SCOPE } from './stand-in/index.ts';
import { titles, useGoogle } from './support.ts';

test.each([
  ['JSON', Buffer.from('{"access_token":"a","refresh_token":"1//t"}')],
  ['JSON with a byte order mark', Buffer.from('\ufeff\r\n{\r\n "refresh_token": "1//t"\r\n}')],
  ['.env', Buffer.from('# Google\nPORT=1\nREFRESH_TOKEN=1//t\n')],
  ['.env with quotes and CRLF', Buffer.from('\r\nexport REFRESH_TOKEN = "1//t" # mine\r\n')],
  ['.env in UTF-16', Buffer.from('\ufeffGOOGLE_REFRESH_TOKEN=1//t\r\n', 'utf16le')],
])('%s gives the token', (_, bytes) => {
  expect(readCredentialsFile(bytes)).toEqual({ refreshToken: '1//t' });
});

test.each(['', '{"refresh_token": 1//secret', '{"installed":{}}', 'REFRESH_TOKEN='])(
  '%j is refused without being quoted',
  (text) => {
    expect(() => readCredentialsFile(Buffer.from(text))).toThrow(/^The file (?!.*secret)/);
  },
);

describe('minutehand import google', () => {
  const { app, google } = useGoogle();

  function run(email: string, contents: string) {
    const file = join(app.env.DATA_DIR, 'credentials');
    writeFileSync(file, contents);
    return runCli(['import', 'google', file, '--user', email], app.env);
  }

  test('links a new user while the server runs', async () => {
    const account = google.addAccount({ email: 'ada@gmail.com' });
    account.defaultList.add({ title: 'Mine' });
    const result = await run('ada@example.com', JSON.stringify({ refresh_token: google.grants.refreshToken(account) }));
    expect(result).toMatchObject({ code: 0, stdout: 'Linked Google Tasks for ada@example.com.\n' });
    const { call } = await app.newUser({ email: 'ada@example.com' });
    expect(titles(await call('google_task_list'))).toEqual(['Mine']);
  });

  test('a token of the old server’s own OAuth client goes on refreshing, and a refused import changes nothing', async () => {
    const { email, call } = await app.newUser();
    google.grants.clients.set('old', 'old-secret');
    const account = google.addAccount({ email: 'bo@gmail.com' });
    const token = google.grants.refreshToken(account, [TASKS_SCOPE], 'old');
    expect((await run(email, `CLIENT_ID=old\nCLIENT_SECRET=old-secret\nREFRESH_TOKEN=${token}`)).code).toBe(0);
    const refused = await run(email, `REFRESH_TOKEN=${token}`);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('another OAuth client') });
    expect(refused.stderr).not.toContain(token);
    const readOnly = google.grants.refreshToken(account, [`${TASKS_SCOPE}.readonly`]);
    expect((await run(email, `REFRESH_TOKEN=${readOnly}`)).stderr).toContain('does not allow');
    await app.advance(3600);
    expect((await call('google_tasklist_list')).total).toBe(1);
  });
});
