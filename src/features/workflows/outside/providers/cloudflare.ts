import OpenAI from 'openai';
import { AppError } from '../../../../core/errors.ts';
import { type Json, toText } from '../../engine/json.ts';
import { readCompletion } from './chat.ts';
import { type ModelAnswer, type ModelCall, withSystemFirst, wrongApi } from './provider.ts';

/** Many of its models have room for only 8,000 tokens, the prompt included. */
const DEFAULT_MAX_TOKENS = 4096;
/** Such as `@cf/meta/llama-3.1-8b-instruct`. It goes in the path, where ".." would reach the rest of the account. */
const MODEL_NAME = /^@?\w[\w.-]*(\/\w[\w.-]*)*$/;

/** Workers AI. Its older models answer with `response`, and its newer ones with a chat completion. */
export async function ask({ request, access: { accountId }, client, signal }: ModelCall): Promise<ModelAnswer> {
  const { model, temperature, jsonSchema, maxTokens = DEFAULT_MAX_TOKENS } = request;
  if (!accountId) throw new AppError('model_key_missing', 'Cloudflare needs an account id as well as a token.');
  if (!MODEL_NAME.test(model)) {
    throw new AppError(
      'model_error',
      `"${model}" is not a Workers AI model name, such as @cf/meta/llama-3.1-8b-instruct.`,
    );
  }
  const response_format = jsonSchema && { type: 'json_schema', json_schema: jsonSchema };
  const { result } = await new OpenAI(client).post<{ result?: Partial<OpenAI.ChatCompletion> & { response?: Json } }>(
    `/accounts/${encodeURIComponent(accountId)}/ai/run/${model}`,
    { body: { messages: withSystemFirst(request), max_tokens: maxTokens, temperature, response_format }, signal },
  );
  if (!result) throw wrongApi('Workers AI');
  const answer = readCompletion(result);
  if (result.response == null || answer.texts.some(Boolean)) return answer;
  // These models give no reason for stopping.
  const cutBy = Number(answer.usage.output_tokens) >= maxTokens ? 'max_tokens' : undefined;
  return { ...answer, texts: [toText(result.response)], cutBy };
}
