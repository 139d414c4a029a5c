import { Client, type ClientOptions, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

export type Era = 'legacy' | 'modern';
export const ERAS: Era[] = ['legacy', 'modern'];

// biome-ignore lint/suspicious/noExplicitAny: tests read results of every shape
export type Data = any;

export interface ConnectOptions {
  era?: Era;
  /** Declares elicitation, and answers each question with this. */
  elicit?: (message: string) => 'accept' | 'decline' | 'cancel' | Promise<'accept' | 'decline' | 'cancel'>;
  query?: string;
  clientOptions?: ClientOptions;
}

/** A real SDK client, with shorthands for a call that must work and one that must fail. */
export async function connect(
  url: string,
  token: string,
  { era = 'modern', elicit, query = '', clientOptions }: ConnectOptions = {},
) {
  const client = new Client(
    { name: 'test', version: '1' },
    {
      ...(era === 'modern' && { versionNegotiation: { mode: 'auto' as const } }),
      ...(elicit && { capabilities: { elicitation: { form: {} } } }),
      ...clientOptions,
    },
  );
  if (elicit) {
    client.setRequestHandler('elicitation/create', async ({ params }) => {
      const action = await elicit(params.message);
      return action === 'accept' ? { action, content: { confirm: true } } : { action };
    });
  }
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  const transport = new StreamableHTTPClientTransport(new URL(`${url}/mcp${query}`), { requestInit });
  await client.connect(transport);

  async function attempt(name: string, args: object = {}) {
    const result: Data = await client.callTool({ name, arguments: args as Record<string, unknown> });
    const text: string = result.content[0].text;
    return {
      isError: result.isError === true,
      text,
      data: result.structuredContent,
      code: result._meta?.['minutehand/error']?.code,
    };
  }

  return {
    client,
    transport,
    attempt,
    /** Returns `structuredContent`. */
    async call(name: string, args?: object): Promise<Data> {
      const result = await attempt(name, args);
      if (result.isError) throw new Error(`${name} failed: ${result.text}`);
      return result.data;
    },
    async fail(name: string, args?: object): Promise<{ code: string; text: string }> {
      const { isError, code, text } = await attempt(name, args);
      if (!isError) throw new Error(`${name} did not fail: ${text}`);
      return { code, text };
    },
  };
}

export type Connection = Awaited<ReturnType<typeof connect>>;

/** One JSON-RPC request as bare curl sends it. */
export function rawRequest(
  url: string,
  token: string,
  method: string,
  params?: object,
  headers: Record<string, string> = {},
) {
  return fetch(`${url}/mcp`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/x-www-form-urlencoded', ...headers },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
  });
}
