import { afterAll, beforeAll } from 'vitest';
import { type Connection, type ConnectOptions, connect } from '../support/client.ts';
import { freePort } from '../support/ports.ts';
import { spawnServer, startServer } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';
import { createVisitor } from '../support/visitor.ts';
import { openOperator } from './operator.ts';
import { startProxy } from './proxy.ts';

/** Two server processes, started at the same moment on an empty database, behind the proxy. */
async function startCluster(settings: Record<string, string>) {
  const storage = await createStorage();
  const ports = [await freePort(), await freePort()];
  const proxy = await startProxy(ports);
  const env = { ...storage.env, PUBLIC_URL: proxy.url, ...settings };
  const replicas = await Promise.all(ports.map((port) => spawnServer({ ...env, PORT: String(port) })));
  const stopReplicas = () => Promise.all(replicas.map((replica) => replica.stop('SIGKILL')));
  await Promise.all(replicas.map((replica) => replica.ready())).catch(async (error) => {
    await stopReplicas();
    throw error;
  });
  const operator = await openOperator(env);
  const connections: Connection[] = [];

  return {
    url: proxy.url,
    replicas,
    async newUser(options?: ConnectOptions) {
      const person = await operator.newUser();
      const connection = await connect(proxy.url, person.token, options);
      connections.push(connection);
      const visitor = createVisitor(proxy.url);
      visitor.cookies.set('minutehand_session', person.cookie);
      return { ...person, ...connection, visitor };
    },
    /** Resolves to the exit code of the process that it replaced. */
    async restart(index: number) {
      const code = await replicas[index].stop();
      replicas[index] = await startServer(replicas[index].env);
      return code;
    },
    async stop() {
      await Promise.all(connections.map(({ client }) => client.close()));
      await Promise.all([operator.close(), stopReplicas()]);
      proxy.stop();
      await storage.remove();
    },
  };
}

export function useCluster(settings: Record<string, string> = {}) {
  const cluster = {} as Awaited<ReturnType<typeof startCluster>>;
  beforeAll(async () => void Object.assign(cluster, await startCluster(settings)));
  afterAll(() => cluster.stop?.());
  return cluster;
}
