import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import type { Provider } from '../engine/index.ts';
import { MODEL_PROVIDERS } from '../outside/index.ts';
import { connections } from '../schema.ts';
import { assertNotSelf } from './reach.ts';
import { startSignIn } from './sign-in.ts';
import { findConnection, putConnection, requireConnection, targetOf } from './store.ts';

const webUrl = z
  .url({ protocol: /^https?$/, error: 'must be a URL that starts with https:// or http://', abort: true })
  .max(2000)
  .refine(
    (url) => !new URL(url).username && !new URL(url).password,
    'must hold no user name or password; give them as a header',
  );
const credential = z
  .string()
  .trim()
  .max(8000)
  .regex(/^[ -~]+$/, 'may hold only plain ASCII, on one line');

const replace = z.boolean().optional();

async function assertReachable(ctx: Context, url: string): Promise<void> {
  const refusal = await ctx.outbound.refusalOf(url);
  if (refusal) throw new AppError('outbound_refused', refusal.message);
}

async function assertNothingLost(ctx: Context, target: string): Promise<void> {
  const { name, headers, oauth, model } = (await findConnection(ctx, target)) ?? {};
  if (!headers && !oauth?.tokens && !model?.apiKey) return;
  throw new AppError('connection_exists', `${name} has a credential already, which this would replace for good.`, {
    fix: 'If you mean to, tick "Replace" and send it again.',
  });
}

export const addServerConnection = defineOperation({
  name: 'add_server_connection',
  title: 'Add an MCP server',
  description: "Lets the user's workflows reach an outside MCP server. Gives its sign-in page, if it has one.",
  scope: 'workflows:write',
  effect: 'write',
  openWorld: true,
  surfaces: ['web'],
  input: z.object({
    url: webUrl,
    name: z.string().trim().max(100).optional(),
    kind: z.enum(['open', 'header', 'oauth']),
    header_name: z
      .string()
      .trim()
      .toLowerCase()
      .regex(/^[\w-]{1,100}$/, 'is not the name of a header')
      .optional(),
    header_value: credential.optional(),
    client_id: credential.optional(),
    client_secret: credential.optional(),
    replace,
  }),
  output: z.object({ id: z.string(), url: z.string().optional() }),
  async run({ url, name, kind, header_name = 'authorization', header_value, client_id, client_secret, replace }, ctx) {
    assertNotSelf(ctx, url);
    await assertReachable(ctx, url);
    if ((kind === 'header') !== (header_value !== undefined)) {
      throw new AppError(
        'invalid_argument',
        header_value
          ? 'A header value was given, but another way of signing in was chosen.'
          : 'The header needs a value.',
      );
    }
    if (!client_id !== !client_secret)
      throw new AppError('invalid_argument', 'Give both the client id and its secret, or neither.');
    const server = { kind, target: targetOf(url), name: name || new URL(url).host };
    if (kind === 'oauth') {
      const clientInfo = client_id ? { client_id, client_secret } : undefined;
      return startSignIn(ctx, { url, name: server.name, clientInfo });
    }
    if (!replace) await assertNothingLost(ctx, server.target);
    // People paste the bare token, which no server takes without its scheme.
    const isBare = header_name === 'authorization' && !header_value?.includes(' ');
    const headers = header_value ? { [header_name]: isBare ? `Bearer ${header_value}` : header_value } : undefined;
    return { id: await putConnection(ctx, server, { url, headers }) };
  },
});

export const addModelKey = defineOperation({
  name: 'add_model_key',
  title: 'Add a model key',
  description: "Stores the key that the user's model nodes spend.",
  scope: 'workflows:write',
  effect: 'write',
  surfaces: ['web'],
  input: z.object({
    provider: z.enum(Object.keys(MODEL_PROVIDERS) as Provider[]),
    api_key: credential.optional(),
    account_id: z
      .string()
      .trim()
      .regex(/^[\w-]{1,100}$/, 'is not an account id')
      .optional(),
    base_url: webUrl.optional(),
    replace,
  }),
  output: z.object({ id: z.string() }),
  async run({ provider, api_key, account_id, base_url, replace }, ctx) {
    if (provider === 'cloudflare' && !account_id)
      throw new AppError('invalid_argument', 'Cloudflare needs the account id too.');
    const { name, baseUrl } = MODEL_PROVIDERS[provider];
    if (baseUrl && !api_key) throw new AppError('invalid_argument', `${name} needs an API key.`);
    if (!baseUrl && !base_url)
      throw new AppError(
        'invalid_argument',
        "Give the server's base URL, such as http://localhost:11434/v1 for Ollama.",
      );
    if (base_url) await assertReachable(ctx, base_url);
    if (!replace) await assertNothingLost(ctx, provider);
    const model = { apiKey: api_key ?? '', accountId: account_id, baseUrl: base_url };
    return { id: await putConnection(ctx, { kind: 'model', target: provider, name }, { model }) };
  },
});

export const removeConnection = defineOperation({
  name: 'remove_connection',
  title: 'Remove a connection',
  description: 'Forgets an outside server or a model key.',
  scope: 'workflows:write',
  effect: 'destructive',
  surfaces: ['web'],
  input: z.object({ id: z.uuid() }),
  output: z.object({ name: z.string() }),
  async run({ id }, ctx) {
    const { name } = await requireConnection(ctx, id);
    await ctx.db.delete(connections).where(eq(connections.id, id));
    return { name };
  },
});
