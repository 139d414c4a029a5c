import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnServer, startServer } from '../../test/support/process.ts';
import { SECRET_KEY } from '../../test/support/storage.ts';
import { chain } from '../../test/workflows/support.ts';
import { audit } from './audit.ts';
import { callTool, secondsUntil } from './call.ts';
import { startLoad } from './load.ts';
import { type Stage, startStage } from './stage.ts';

async function whileFull({ server, tokens }: Stage) {
  const token = tokens[0] as string;
  // Large inputs soon need a new file of the log.
  const large = { workflow: chain([]), data: { text: randomBytes(250_000).toString('hex') }, wait_seconds: 0 };
  const call = async (name: string, args = {}) => {
    const { outcome, text = '' } = await callTool(server.url, token, name, args);
    return text.includes('disk is full') ? 'disk_full' : outcome;
  };
  const refused = await secondsUntil(async () => (await call('run_workflow', large)) === 'disk_full', 120);
  await sleep(3000);
  return {
    refused: refused !== undefined,
    reads: await call('list_tasks'),
    healthy: (await fetch(`${server.url}/healthz`)).ok,
    unready: (await fetch(`${server.url}/readyz`)).status === 503,
  };
}

async function underLoad(DATA_DIR: string) {
  const filler = join(DATA_DIR, 'filler');
  const leave = (megabytes: number) => {
    const { bavail, bsize } = statfsSync(DATA_DIR);
    writeFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - megabytes * 1e6)));
  };
  const stage = await startStage({ env: { DATA_DIR, SECRET_KEY } });
  const load = startLoad(stage);
  const writesAgain = () => {
    rmSync(filler);
    const write = () => callTool(stage.server.url, stage.tokens[0] as string, 'add_note', { title: 'A', text: 'B' });
    return secondsUntil(async () => (await write()).outcome === 'ok', 60);
  };
  try {
    await sleep(2000);
    leave(36);
    const slowly = await whileFull(stage);
    const afterSlowly = await writesAgain();
    await sleep(2000);
    try {
      leave(0);
    } catch {
      // The server took some of the space meanwhile, so the disk is full all the same.
    }
    const suddenly = await whileFull(stage);
    const stopped = await stage.server.stop();
    const restarted = await spawnServer(stage.server.env);
    const startedFull = await restarted.ready().then(
      () => restarted.stop().then(() => 'serves'),
      () => restarted.output.stderr.trim(),
    );
    rmSync(filler);
    stage.server = await startServer(stage.server.env);
    leave(1);
    await whileFull(stage);
    const afterSuddenly = await writesAgain();
    await audit(
      'A full disk, on the embedded database',
      stage,
      load,
      {
        'Reads when filled by us, by another program': `${slowly.reads}, ${suddenly.reads}`,
        'Seconds until writes were taken again': `${afterSlowly}, ${afterSuddenly}`,
        'A start on the full disk': startedFull,
      },
      {
        'writes are refused with disk_full': slowly.refused && suddenly.refused,
        'reads go on, or name the cause': slowly.reads === 'ok' && ['ok', 'disk_full'].includes(suddenly.reads),
        '/healthz answers, and /readyz says 503': [slowly, suddenly].every((each) => each.healthy && each.unready),
        'SIGTERM ends it': stopped === 0,
        'a start serves, or names the cause': /^serves$|^DATA_DIR: .* is full\.[^\n]*$/.test(startedFull),
        'it recovers without a restart': afterSlowly !== undefined && afterSuddenly !== undefined,
      },
    );
  } finally {
    await load.stop();
    await stage.remove();
  }
}

/** Mounts a small tmpfs, which needs root. */
export async function fullDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'minutehand-disk-'));
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', folder]);
  try {
    await underLoad(folder);
  } finally {
    execFileSync('umount', [folder]);
    rmSync(folder, { recursive: true });
  }
}
