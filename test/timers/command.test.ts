import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { setTimerSettings } from '../../src/features/timers/index.ts';
import { runCommand } from '../../src/features/timers/run-command.ts';
import { eventually, onPage, settled } from '../notifications/support.ts';
import { loopback } from '../outbound/loopback.ts';
import { useApp } from '../support/app.ts';

const folder = mkdtempSync(join(tmpdir(), 'minutehand-command-'));
const [ran, gate, forbidden] = ['ran', 'gate', 'forbidden'].map((name) => join(folder, name));
afterAll(() => rmSync(folder, { recursive: true }));

describe.skipIf(process.platform === 'win32')('EXECUTE_IN_SERVER', () => {
  const OVERDUE_COMMAND = `until [ -e '${gate}' ]; do sleep 0.05; done; echo "ran$*" >> '${ran}'`;
  const app = useApp({ env: { EXECUTE_IN_SERVER: '1', OVERDUE_COMMAND } });

  test("runs the operator's command once, after answering, and nothing of the user's", async () => {
    const user = await app.newUser();
    await onPage(user, setTimerSettings, { command: `touch '${forbidden}'` });
    const timer = await user.call('start-timer', { label: `$(touch '${forbidden}')` });
    for (const _repeat of [1, 2]) {
      expect(await user.call('check-overdue', timer)).toMatchObject({
        overdue: true,
        command: 'echo "Minutehand has notified the user."',
      });
    }
    writeFileSync(gate, '');
    await settled(app);
    expect(readFileSync(ran, 'utf8')).toBe('ran\n');
    expect(existsSync(forbidden)).toBe(false);
  });

  test('the limit also ends what the shell started', async () => {
    let closed = false;
    const server = await loopback((_, response) => response.on('close', () => (closed = true)));
    const limit = new AbortController();
    const outcome = runCommand(`'${process.execPath}' -e 'fetch("${server.url}")' & wait`, limit.signal);
    await eventually(() => expect(server.requests).toHaveLength(1));
    limit.abort();
    expect(await outcome).toBeNull();
    await eventually(() => expect(closed).toBe(true));
  });
});
