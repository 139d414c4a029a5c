import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import type { AgentEvent } from '../../features/timers/index.ts';

export interface Server {
  url: string;
  token: string;
}

export const storedServerFile = (): string => join(envPaths('minutehand', { suffix: '' }).config, 'hook.json');

/** Never a mix of the two sources, which could send the stored token to another server. */
export function findServer({
  url = process.env.MINUTEHAND_URL,
  token = process.env.MINUTEHAND_TOKEN,
}: Partial<Server> = {}): Server | undefined {
  if (url && token) return { url, token };
  try {
    return JSON.parse(readFileSync(storedServerFile(), 'utf8'));
  } catch {
    return undefined;
  }
}

export function storeServer(server: Server): void {
  mkdirSync(dirname(storedServerFile()), { recursive: true, mode: 0o700 });
  writeFileSync(storedServerFile(), `${JSON.stringify(server)}\n`, { mode: 0o600 });
}

/** People also give the address of the MCP endpoint. */
export const baseUrl = (url: string): string => url.replace(/\/(mcp\/?)?(\?.*)?$/, '');

/** Resolves to why the server did not take the event, or to nothing. */
export async function send(
  { url, token }: Server,
  event: AgentEvent,
  signal?: AbortSignal,
): Promise<string | undefined> {
  try {
    // Loading `fetch` would double the work of this short process, which has little time on a busy computer.
    const { request } = await (/^https:/i.test(url) ? import('node:https') : import('node:http'));
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const sent = request(`${baseUrl(url)}/agent-events`, { method: 'POST', headers, signal });
    const [response] = await once(sent.end(JSON.stringify(event)), 'response');
    const status: number = response.resume().statusCode;
    if (status < 300) return undefined;
    return [401, 403].includes(status)
      ? `${url} refuses the token: it is unknown or revoked, or may not use timers.`
      : `${url} answered ${status}.`;
  } catch {
    return `${url} cannot be reached.`;
  }
}
