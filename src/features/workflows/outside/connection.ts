import { setTimeout as sleep } from 'node:timers/promises';
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { AppError } from '../../../core/errors.ts';
import { packageInfo } from '../../../platform/package.ts';
import type { EffectValue, McpRequest, OutsideServer } from '../engine/index.ts';
import { causesOf, outsideFailure } from './failures.ts';
import { limitedFetch } from './limited-fetch.ts';
import type { OutsideOptions } from './options.ts';
import { answerer, type CallOptions } from './requests.ts';

interface Session {
  client: Client;
  transport: StreamableHTTPClientTransport;
  answer: ReturnType<typeof answerer>;
}

const MAX_LIST_PAGES = 1000;
const GOODBYE_MS = 1000;

const hasStatus = (error: unknown, status: number): boolean =>
  causesOf(error).some((link) => !(link instanceof AppError) && (link as { status?: number }).status === status);
const isRefusal = (error: unknown): boolean =>
  hasStatus(error, 401) || causesOf(error).some((link) => link instanceof UnauthorizedError);

/** One outside MCP server, connected on first use in whichever protocol era it speaks. */
export class Connection {
  private session?: Promise<Session>;
  private secrets: string[] = [];
  private overflow?: AppError;

  constructor(
    private readonly server: OutsideServer,
    private readonly options: OutsideOptions,
  ) {}

  async open(call: CallOptions): Promise<void> {
    await this.withSession(call, async () => null);
  }

  serve(request: McpRequest, call: CallOptions): Promise<EffectValue> {
    return this.withSession(call, (session) => session.answer(request, call));
  }

  async close(): Promise<void> {
    const session = await this.session;
    if (session?.transport.sessionId) {
      await Promise.race([
        session.transport.terminateSession().catch(() => {}),
        sleep(GOODBYE_MS, null, { ref: false }),
      ]);
    }
    await session?.client.close();
  }

  private async withSession(
    call: CallOptions,
    use: (session: Session) => Promise<EffectValue>,
    mayRenew = true,
  ): Promise<EffectValue> {
    this.session ??= this.connectOrSignIn(call);
    const pending = this.session;
    let session: Session | undefined;
    try {
      session = await pending;
      return await use(session);
    } catch (error) {
      // A 404 says that the server has forgotten the session and did nothing, so asking again is safe.
      const expired = session?.transport.sessionId !== undefined && hasStatus(error, 404);
      const overflow = this.overflow;
      if ((!session || expired || overflow) && this.session === pending) {
        this.session = this.overflow = undefined;
        await session?.client.close();
      }
      if (expired && mayRenew) return this.withSession(call, use, false);
      const who = `The server "${this.server.id}"`;
      if (!isRefusal(error)) throw overflow ?? outsideFailure(error, who, 'mcp_error', call.timeout, this.secrets);
      throw new AppError('sign_in_needed', `${who} refused access.`, {
        fix: 'Sign in to it again, or correct its authorization header.',
      });
    }
  }

  private async connectOrSignIn(call: CallOptions): Promise<Session> {
    const server = (await this.options.resolveServer?.(this.server)) ?? this.server;
    this.secrets = Object.values(server.headers).map((value) => value.replace(/^(Bearer|Basic) /i, ''));
    try {
      return await this.connect(server, call);
    } catch (error) {
      if (!this.options.signIn || server.headers.authorization || !isRefusal(error)) throw error;
      await this.options.signIn(server);
      return this.connect(server, call);
    }
  }

  private async connect(server: OutsideServer, call: CallOptions): Promise<Session> {
    const { name, version } = packageInfo;
    const client = new Client(
      { name, version },
      { versionNegotiation: { mode: 'auto' }, listMaxPages: MAX_LIST_PAGES },
    );
    const transport = new StreamableHTTPClientTransport(new URL(server.url), {
      requestInit: { headers: server.headers },
      authProvider: server.headers.authorization ? undefined : await this.options.authFor?.(server),
      fetch: limitedFetch(this.options.fetch, (error) => {
        // The transport would take a broken event stream for a lost connection, and keep waiting.
        this.overflow = error;
        void client.close();
      }),
    });
    try {
      await client.connect(transport, call);
      return { client, transport, answer: answerer(client) };
    } catch (error) {
      await transport.close();
      throw error;
    }
  }
}
