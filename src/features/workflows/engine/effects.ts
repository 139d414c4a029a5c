import type { ErrorCode } from '../../../core/error-codes.ts';
import type { ErrorAdvice } from '../../../core/errors.ts';
import type { Json, JsonObject } from './json.ts';

/** With this `server_id`, a node uses the host's own tools, unless the file declares a server of that id. */
export const OWN_SERVER_ID = 'minutehand';

export interface OutsideServer {
  /** The server's id, or the node's id for a node that has its own `url`. */
  id: string;
  name: string;
  url: string;
  /** Names are lower case. May hold secrets. */
  headers: Record<string, string>;
  /** A registered OAuth client. May hold a secret. */
  clientInfo?: JsonObject;
}
export type ServerTarget = OutsideServer | typeof OWN_SERVER_ID;

export type McpRequest =
  | { kind: 'describe_tool'; server: ServerTarget; name: string }
  | { kind: 'call_tool'; server: ServerTarget; name: string; arguments: JsonObject }
  | { kind: 'read_resource'; server: ServerTarget; uri: string }
  | { kind: 'describe_prompt'; server: ServerTarget; name: string }
  | { kind: 'get_prompt'; server: ServerTarget; name: string; arguments: Record<string, string> };

export type Provider = 'anthropic' | 'openai' | 'cloudflare' | 'openai_compatible';
export interface ModelRequest {
  kind: 'model';
  provider: Provider;
  model: string;
  system?: string;
  messages: Json[];
  maxTokens?: number;
  /** Only when the node sets it, because many models refuse any. */
  temperature?: number;
  jsonSchema?: JsonObject;
  /** For Anthropic's MCP connector: the provider connects to these, not we. */
  servers: OutsideServer[];
}

export type EffectRequest =
  | McpRequest
  | ModelRequest
  | { kind: 'clock' }
  /** Times are in epoch milliseconds. */
  | { kind: 'sleep'; until: number; reason: 'sleep' | 'retry' }
  | { kind: 'approval'; title: string; message: string; expiresAt?: number };

export interface Content {
  type: string;
  text?: string;
}

/** The value that answers each kind of request. */
export interface EffectValues {
  clock: number;
  describe_tool: { inputSchema: JsonObject };
  call_tool: { content: Content[]; structuredContent?: Json; isError?: boolean };
  read_resource: { contents: { mimeType?: string; text?: string }[] };
  describe_prompt: { arguments: string[] };
  get_prompt: { messages: { content: Content }[] };
  model: { raw: JsonObject; texts: string[]; structured?: Json; usage: JsonObject; warning?: string };
  sleep: null;
  approval: { approved: boolean; comment?: string; expired?: boolean };
}
export type EffectValue = EffectValues[keyof EffectValues];

/** Plain JSON, like its reply, so both can cross threads and be stored. */
export interface Effect {
  /** Unique in the run and the same on every replay, in whatever order replies arrive: a journal's key. */
  key: string;
  /** The node visit that asks, shared by all its effects and attempts, such as `3:each[7]/1:greet`. */
  step: string;
  nodeId: string;
  /** From 1; higher under a node's `retry`. */
  attempt: number;
  /** The host gives up after this long and replies with a failure. It does not apply to sleeps and approvals. */
  timeoutMs: number;
  request: EffectRequest;
}

export type EffectReply =
  | { status: 'done'; value: EffectValue }
  /** Fails the node, subject to its `retry` and `on_error`. A journal must record these too. */
  | { status: 'failed'; code: ErrorCode; message: string; advice?: ErrorAdvice }
  /** No answer yet. The run ends as `suspended`; run it again later with the same id, seed and replies. */
  | { status: 'suspended' };

/**
 * The engine's only way to the world. Given the same workflow, input, seed and replies, a run asks for the same
 * effects under the same keys. A rejection is a fault of the host: the run rejects with it, and nothing retries it.
 */
export type Perform = (effect: Effect, signal?: AbortSignal) => Promise<EffectReply>;
