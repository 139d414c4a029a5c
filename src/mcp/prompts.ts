import type {
  CompleteRequest,
  CompleteResult,
  GetPromptRequest,
  GetPromptResult,
  ListPromptsResult,
} from '@modelcontextprotocol/server';
import { assertStorable } from '../core/arguments.ts';
import type { Context } from '../core/context.ts';
import { AppError } from '../core/errors.ts';
import type { Prompt } from '../core/resource.ts';
import type { Listing } from './listing.ts';

const MAX_COMPLETIONS = 100;

export function listPrompts({ prompts }: Listing): ListPromptsResult {
  return {
    prompts: prompts.map((prompt) => ({
      name: prompt.name,
      title: prompt.title,
      description: prompt.description,
      arguments: prompt.arguments?.map(({ name, description, required }) => ({ name, description, required })),
    })),
  };
}

function findPrompt({ prompts }: Listing, name: string): Prompt {
  const prompt = prompts.find((candidate) => candidate.name === name);
  if (prompt) return prompt;
  throw new AppError('prompt_not_found', 'This connection has no such prompt.', {
    choices: prompts.map((each) => each.name),
  });
}

export async function getPrompt(
  { params }: GetPromptRequest,
  ctx: Context,
  listing: Listing,
): Promise<GetPromptResult> {
  const prompt = findPrompt(listing, params.name);
  const args = params.arguments ?? {};
  assertStorable(args);
  const missing = prompt.arguments?.find(({ name, required }) => required && !args[name]);
  if (missing) throw new AppError('invalid_argument', `${missing.name}: is required.`, { fix: missing.description });
  const text = await prompt.text(args, ctx);
  return { description: prompt.description, messages: [{ role: 'user', content: { type: 'text', text } }] };
}

export async function complete({ params }: CompleteRequest, ctx: Context, listing: Listing): Promise<CompleteResult> {
  const { ref, argument } = params;
  assertStorable(argument.value);
  const completers =
    ref.type === 'ref/prompt'
      ? (findPrompt(listing, ref.name).arguments ?? []).map((each) => [each.name, each.complete] as const)
      : Object.entries(listing.resources.find(({ resource }) => resource.uri === ref.uri)?.resource.complete ?? {});
  const values = (await new Map(completers).get(argument.name)?.(argument.value, ctx)) ?? [];
  return { completion: { values: values.slice(0, MAX_COMPLETIONS), hasMore: values.length > MAX_COMPLETIONS } };
}
