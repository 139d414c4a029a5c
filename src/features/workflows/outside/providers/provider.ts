import { AppError } from '../../../../core/errors.ts';
import type { EffectValues, Json, JsonObject, ModelRequest } from '../../engine/index.ts';
import type { ModelAccess } from '../options.ts';

export interface HttpCall {
  path: string;
  headers: Record<string, string>;
  /** Properties that are undefined are not sent. */
  body: object;
}
export type ModelReply = EffectValues['model'];

export interface ModelProvider {
  name: string;
  baseUrl: string;
  request(request: ModelRequest, access: ModelAccess): HttpCall;
  /** May throw on a body of the wrong shape. */
  reply(body: JsonObject, request: ModelRequest): ModelReply;
}

export const STRUCTURED_OUTPUT = 'structured_output';

export const withSystemFirst = ({ system, messages }: ModelRequest): Json[] =>
  system ? [{ role: 'system', content: system }, ...messages] : messages;

export function noStructuredOutput(detail: string): AppError {
  return new AppError('model_error', `The model gave no complete structured output (${detail.slice(0, 200)}).`, {
    fix: 'If it was cut short, raise "max_tokens".',
  });
}

export function parseStructured(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    throw noStructuredOutput('its text is not JSON');
  }
}
