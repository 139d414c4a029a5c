import { AppError } from '../../../core/errors.ts';
import { failedReply } from '../engine/failure.ts';
import type { Effect, EffectReply, EffectValue, OutsideServer } from '../engine/index.ts';
import type { Connection } from './connection.ts';
import type { OutsideOptions } from './options.ts';

/** One run's connections to outside MCP servers and model providers. */
export interface Outside {
  /** Serves MCP and model requests within the effect's timeout. Never rejects. */
  perform(effect: Effect, signal?: AbortSignal): Promise<EffectReply>;
  /** Connects, signing in if need be, without calling anything. */
  connect(server: OutsideServer): Promise<void>;
  close(): Promise<void>;
}

export function createOutside(options: OutsideOptions): Outside {
  const connections = new Map<string, Promise<Connection>>();

  function connectionTo(server: OutsideServer): Promise<Connection> {
    // A server and a node with its own URL may have the same id.
    const key = JSON.stringify(server);
    const connection =
      connections.get(key) ?? import('./connection.ts').then(({ Connection }) => new Connection(server, options));
    connections.set(key, connection);
    return connection;
  }

  async function serve({ request, timeoutMs }: Effect, signal?: AbortSignal): Promise<EffectValue> {
    if (request.kind === 'model') return (await import('./models.ts')).callModel(request, options, timeoutMs, signal);
    if ('server' in request && typeof request.server !== 'string') {
      return (await connectionTo(request.server)).serve(request, { timeout: timeoutMs, signal });
    }
    throw new AppError('needs_server', "Minutehand's own tools and approvals exist only on a Minutehand server.", {
      fix: 'Run the workflow there, or mock this node.',
    });
  }

  return {
    async perform(effect, signal): Promise<EffectReply> {
      try {
        return { status: 'done', value: await serve(effect, signal) };
      } catch (error) {
        if (error instanceof AppError) return failedReply(error);
        return {
          status: 'failed',
          code: 'outside_error',
          message: error instanceof Error ? error.message : String(error),
        };
      }
    },
    connect: async (server) => (await connectionTo(server)).open({ timeout: 60_000 }),
    async close(): Promise<void> {
      const open = [...connections.values()];
      connections.clear();
      await Promise.allSettled(open.map(async (connection) => (await connection).close()));
    },
  };
}
