import { AppError } from '../../../../core/errors.ts';
import type { JsonObject } from '../../engine/index.ts';
import { type HttpCall, type ModelProvider, type ModelReply, parseStructured, withSystemFirst } from './provider.ts';

/** The REST API of Workers AI. */
export const cloudflare: ModelProvider = {
  name: 'Cloudflare',
  baseUrl: 'https://api.cloudflare.com/client/v4',

  request(request, { apiKey, accountId }): HttpCall {
    const { model, maxTokens, temperature, jsonSchema } = request;
    if (!accountId) throw new AppError('model_key_missing', 'Cloudflare needs an account id as well as a token.');
    // The name is part of the path, where ".." would reach the rest of the account's API.
    if (!/^@?\w[\w.-]*(\/\w[\w.-]*)*$/.test(model)) {
      throw new AppError(
        'model_error',
        `"${model}" is not a Workers AI model name, such as @cf/meta/llama-3.1-8b-instruct.`,
      );
    }
    const response_format = jsonSchema && { type: 'json_schema', json_schema: jsonSchema };
    return {
      path: `/accounts/${encodeURIComponent(accountId)}/ai/run/${model}`,
      headers: { authorization: `Bearer ${apiKey}` },
      body: { messages: withSystemFirst(request), max_tokens: maxTokens, temperature, response_format },
    };
  },

  reply(body, { jsonSchema }): ModelReply {
    const raw = body.result as JsonObject | null;
    if (raw?.response === undefined || raw.response === null) throw new Error('The reply has no "response".');
    const { response } = raw;
    const counts = (raw.usage ?? {}) as JsonObject;
    const usage = { ...counts, input_tokens: counts.prompt_tokens ?? 0, output_tokens: counts.completion_tokens ?? 0 };
    // In JSON mode, `response` is already an object.
    if (jsonSchema)
      return { raw, texts: [], structured: typeof response === 'string' ? parseStructured(response) : response, usage };
    return { raw, texts: [typeof response === 'string' ? response : JSON.stringify(response)], usage };
  },
};
