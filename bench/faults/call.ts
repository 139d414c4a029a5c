import { setTimeout as sleep } from 'node:timers/promises';
import type { Data } from '../../test/support/client.ts';

/** What MCP clients allow a call by default. */
const CLIENT_TIMEOUT_MS = 60_000;

export interface Answer {
  /** `ok`, an error code, an HTTP status, `unreachable` or `hung`. */
  outcome: string;
  data?: Data;
  text?: string;
  milliseconds: number;
}

export async function callTool(url: string, token: string, name: string, args: object = {}): Promise<Answer> {
  const started = performance.now();
  const answer = (outcome: string, rest = {}) => ({ outcome, milliseconds: performance.now() - started, ...rest });
  try {
    const response = await fetch(`${url}/mcp`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }),
      signal: AbortSignal.timeout(CLIENT_TIMEOUT_MS),
    });
    const { result, error }: Data = await response.json();
    if (!result) return answer(`HTTP ${response.status}`, { text: error?.message });
    const outcome = result.isError ? result._meta['minutehand/error'].code : 'ok';
    return answer(outcome, { data: result.structuredContent, text: result.content[0].text });
  } catch (error) {
    return answer((error as Error).name === 'TimeoutError' ? 'hung' : 'unreachable');
  }
}

/** The seconds until it held, or undefined when it never did. */
export async function secondsUntil(holds: () => unknown, limitSeconds = 300): Promise<number | undefined> {
  const started = performance.now();
  const elapsed = () => Math.round((performance.now() - started) / 100) / 10;
  while (!(await holds())) {
    if (elapsed() > limitSeconds) return undefined;
    await sleep(100);
  }
  return elapsed();
}
