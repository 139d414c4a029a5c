import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readConfig } from '../../src/platform/config.ts';
import { openDatabase } from '../../src/platform/db/index.ts';
import { createLog } from '../../src/platform/log.ts';
import { packageFile } from '../../src/platform/package.ts';
import { freePort } from '../support/ports.ts';
import { runCli } from '../support/process.ts';
import { findProgram } from '../support/programs.ts';
import { createStorage, onPostgres, postgresUrl } from '../support/storage.ts';

async function newStorage(options?: { blank: boolean }) {
  const storage = await createStorage(options);
  onTestFinished(storage.remove);
  return storage.env as { DATA_DIR: string; DATABASE_URL: string };
}

const changed = (url: string, parts: Partial<URL>) => Object.assign(new URL(url), parts).href;
const listUsers = (env: object, DATABASE_URL: string) => runCli(['user', 'list'], { ...env, DATABASE_URL });
const oneLine = (about: string) => ({ code: 1, stderr: expect.stringMatching(`^DATABASE_URL: .*${about}.*\n$`) });

it('stops with `npm start`, when only npm gets the signal', async () => {
  const PORT = String(await freePort());
  const env = { ...(await newStorage()), PORT, PATH: process.env.PATH };
  const npm = spawn('npm', ['start', '--ignore-scripts'], { cwd: packageFile('.'), env });
  let log = '';
  npm.stderr.on('data', (text) => (log += text));
  npm.stdout.resume();
  onTestFinished(() => void npm.kill());
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${PORT}/healthz`)).ok).toBe(true);
  npm.kill();
  // The server holds these pipes until it has ended.
  await once(npm, 'close');
  expect(log).toContain('"msg":"stopping"');
});

describe.skipIf(!postgresUrl)('a Postgres server', () => {
  const pgbouncer = findProgram('pgbouncer');

  it.skipIf(!pgbouncer)('works through PgBouncer in session mode, and names transaction mode', async () => {
    const env = await newStorage();
    const { hostname, port, pathname, username, password } = new URL(env.DATABASE_URL);
    const target = `host=${hostname} port=${port} dbname=${pathname.slice(1)} user=${username} password='${password || 'none'}'`;
    const [file, listenPort] = [join(env.DATA_DIR, 'pgbouncer.ini'), String(await freePort())];
    const pools = ['session', 'transaction'].map((mode) => `${mode} = ${target} pool_mode=${mode}`);
    const settings = ['listen_addr = 127.0.0.1', `listen_port = ${listenPort}`, 'auth_type = any', 'unix_socket_dir ='];
    writeFileSync(file, ['[databases]', ...pools, '[pgbouncer]', ...settings].join('\n'));
    chmodSync(env.DATA_DIR, 0o755);
    // It refuses to run as root.
    const pooler = spawn(pgbouncer as string, [...(process.getuid?.() === 0 ? ['-u', 'nobody'] : []), '-q', file]);
    onTestFinished(() => void pooler.kill('SIGKILL'));
    const through = (mode: string) => changed(env.DATABASE_URL, { host: `127.0.0.1:${listenPort}`, pathname: mode });
    await expect.poll(() => onPostgres('select', through('session'))).toHaveLength(1);

    expect(await listUsers(env, through('transaction'))).toMatchObject(oneLine('pool_mode = session'));
    expect(await listUsers(env, through('session'))).toMatchObject({ code: 0, stderr: '' });
    const locks = `select from pg_locks join pg_database on oid = database where locktype = 'advisory' and datname = current_database()`;
    expect(await onPostgres(locks, env.DATABASE_URL)).toEqual([]);
  });

  it.skipIf(!findProgram('openssl'))("asks for a private authority's certificate, and then connects", async () => {
    const env = await newStorage();
    const [key, cert] = [join(env.DATA_DIR, 'key.pem'), join(env.DATA_DIR, 'cert.pem')];
    const request = 'req -x509 -newkey ed25519 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const real = new URL(env.DATABASE_URL);
    const front = createServer((socket) =>
      socket.once('data', () => {
        socket.write('S');
        const secured = new TLSSocket(socket, { isServer: true, key: readFileSync(key), cert: readFileSync(cert) });
        pipeline(secured, connect(Number(real.port), real.hostname), secured, () => {});
      }),
    );
    await once(front.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void front.close());
    const host = `localhost:${(front.address() as AddressInfo).port}`;
    const url = changed(env.DATABASE_URL, { host, search: 'sslmode=require' });
    expect(await listUsers(env, url)).toMatchObject(oneLine('sslrootcert='));
    expect(await listUsers(env, `${url}&sslrootcert=${cert}`)).toMatchObject({ code: 0, stderr: '' });
  });

  it('tells a role without CREATE what to be granted, which is enough', async () => {
    const role = `role_${randomUUID().slice(0, 8)}`;
    await onPostgres(`create role ${role} login password 'secret'`);
    onTestFinished(async () => void (await onPostgres(`drop role ${role}`)));
    const env = await newStorage({ blank: true });
    const url = changed(env.DATABASE_URL, { username: role, password: 'secret' });
    const refused = await listUsers(env, url);
    expect(refused).toMatchObject(oneLine('GRANT CREATE'));
    await onPostgres(refused.stderr.slice(refused.stderr.indexOf('GRANT')), env.DATABASE_URL);
    expect(await listUsers(env, url)).toMatchObject({ code: 0, stderr: '' });
  });

  it('says in one line what else is wrong with a database', async () => {
    const { DATABASE_URL: url } = await newStorage({ blank: true });
    const open = async (DATABASE_URL: string) => openDatabase(readConfig({ DATABASE_URL }), await createLog('silent'));
    const withSetting = (setting: string) => changed(url, { search: `options=-c ${setting}` });
    await onPostgres('create schema own', url);
    await expect(open(changed(url, { pathname: 'absent' }))).rejects.toThrow('Create that database');
    await expect(open(url.replace('@', ':pass#word@'))).rejects.toThrow('write # as %23');
    await expect(open(withSetting('default_transaction_read_only=on'))).rejects.toThrow('no read-only replica');
    await expect(open(withSetting('search_path=own'))).rejects.toThrow('SET search_path = public');
    await onPostgres('create table users ()', url);
    await expect(open(url)).rejects.toThrow('a database of its own');
  });
});
