import type { Json, JsonObject, ModelRequest } from '../../engine/index.ts';
import type { ModelAccess } from '../options.ts';

/** What both official clients take. */
interface ClientOptions {
  apiKey: string;
  baseURL: string;
  fetch: typeof fetch;
  timeout: number;
  maxRetries: 0;
  logLevel: 'off';
}

export interface ModelCall {
  request: ModelRequest;
  access: ModelAccess;
  client: ClientOptions;
  signal: AbortSignal;
}

export interface ModelAnswer {
  raw: JsonObject;
  texts: string[];
  usage: JsonObject;
  /** The provider's word for why the model stopped before it had finished. */
  cutBy?: string;
  refusal?: string;
}

export const STRUCTURED_OUTPUT = 'structured_output';
/** Thinking counts against the limit too, so it must be far above the length of an answer. */
export const DEFAULT_MAX_TOKENS = 16_000;

export const withSystemFirst = ({ system, messages }: ModelRequest): Json[] =>
  system ? [{ role: 'system', content: system }, ...messages] : messages;

export const wrongApi = (api: string): Error => new Error(`This is not a ${api} reply. Check the base URL.`);

/** The schema and every object inside it. */
export function partsOf(schema: Json): JsonObject[] {
  if (typeof schema !== 'object' || schema === null) return [];
  return [...(Array.isArray(schema) ? [] : [schema]), ...Object.values(schema).flatMap(partsOf)];
}

export const describesObject = (schema: JsonObject): boolean => [schema.type].flat().includes('object');
