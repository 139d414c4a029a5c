import OpenAI from 'openai';
import type { JsonObject } from '../../engine/index.ts';
import { isStrict } from './openai.ts';
import { type ModelAnswer, type ModelCall, STRUCTURED_OUTPUT, withSystemFirst, wrongApi } from './provider.ts';

export function readCompletion(completion: Partial<OpenAI.ChatCompletion>): ModelAnswer {
  const { choices: [choice] = [], usage } = completion;
  const stop = choice?.finish_reason;
  // Some servers' reasoning models answer in parts.
  const content = choice?.message?.content as string | { type: string; text?: string }[] | null | undefined;
  return {
    raw: completion as unknown as JsonObject,
    texts: Array.isArray(content)
      ? content.flatMap(({ type, text = '' }) => (type === 'text' ? [text] : []))
      : [content ?? ''],
    usage: {
      ...(usage as object),
      input_tokens: usage?.prompt_tokens ?? 0,
      output_tokens: usage?.completion_tokens ?? 0,
    },
    cutBy: stop === 'length' || stop === 'content_filter' ? stop : undefined,
    refusal: choice?.message?.refusal || undefined,
  };
}

/** Chat completions, as Ollama, llama.cpp and most gateways serve them. Without a limit, the server's own applies. */
export async function ask({ request, client, signal }: ModelCall): Promise<ModelAnswer> {
  const { model, temperature, maxTokens, jsonSchema: schema } = request;
  const completion = await new OpenAI(client).chat.completions.create(
    {
      model,
      temperature,
      messages: withSystemFirst(request) as unknown as OpenAI.ChatCompletionMessageParam[],
      max_tokens: maxTokens,
      response_format: schema && {
        type: 'json_schema',
        json_schema: { name: STRUCTURED_OUTPUT, schema, strict: isStrict(schema) },
      },
    },
    { signal },
  );
  if (!Array.isArray(completion.choices)) throw wrongApi('chat completions');
  return readCompletion(completion);
}
