import { createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { assertStorable } from '../../../core/arguments.ts';
import { AppError } from '../../../core/errors.ts';
import { once, recall } from '../../../core/once.ts';
import { defineOperation } from '../../../core/operation.ts';
import { rateLimited, requestLimiter } from '../../../core/request-limit.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { hashToken, randomToken } from '../../../platform/secrets.ts';
import { isUuid } from '../runs/access.ts';
import { createRun, pin } from '../runs/create.ts';
import { requireWorkflow } from '../saved/store.ts';
import { type SavedWorkflow, workflows } from '../schema.ts';
import { readInThread } from '../threads.ts';
import { readPayload } from './payload.ts';

const DELIVERY_HEADERS = ['idempotency-key', 'webhook-id', 'x-github-delivery', 'x-delivery-id'];

const binding = ({ id, userId }: SavedWorkflow): string => `webhook:${userId}:${id}`;

export async function webhookSecret({ secrets }: Services, workflow: SavedWorkflow): Promise<string | undefined> {
  return workflow.webhookSecret ? secrets.decrypt(binding(workflow), workflow.webhookSecret) : undefined;
}

export const setWebhook = defineOperation({
  name: 'set_workflow_webhook',
  title: 'Set a webhook',
  description: "Turn a workflow's webhook on or off, or replace its secret.",
  scope: 'workflows:write',
  effect: 'write',
  surfaces: ['web'],
  input: z.object({ id: z.string(), enabled: z.boolean(), replace: z.boolean().optional() }),
  output: z.object({ enabled: z.boolean() }),
  async run({ id, enabled, replace }, ctx) {
    const workflow = await requireWorkflow(ctx, id);
    if (enabled && workflow.webhookSecret && !replace) return { enabled };
    const secret = enabled ? await ctx.secrets.encrypt(binding(workflow), randomToken()) : null;
    await ctx.db.update(workflows).set({ webhookSecret: secret }).where(eq(workflows.id, workflow.id));
    return { enabled };
  },
});

const same = (given: unknown, expected: string): boolean =>
  timingSafeEqual(Buffer.from(hashToken(String(given))), Buffer.from(hashToken(expected)));

/** Either the secret itself, or a signature of the body as GitHub makes it. */
function isAuthentic(secret: string, headers: IncomingHttpHeaders, body: Buffer): boolean {
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  return (
    same(headers.authorization?.replace(/^Bearer +/i, ''), secret) || same(headers['x-hub-signature-256'], signature)
  );
}

export async function receiveWebhook(
  services: Services,
  workflowId: string,
  headers: IncomingHttpHeaders,
  body: Buffer,
): Promise<{ run_id: string; duplicate: boolean } | { ping: true }> {
  const [workflow] = isUuid(workflowId)
    ? await services.db.select().from(workflows).where(eq(workflows.id, workflowId))
    : [];
  const secret = workflow && (await webhookSecret(services, workflow));
  if (!workflow || !secret || !isAuthentic(secret, headers, body)) {
    throw new AppError('unauthorized', 'There is no such webhook, or the secret is wrong.', {
      fix: 'Send "Authorization: Bearer SECRET", or sign the body in X-Hub-Signature-256.',
    });
  }
  const wait = await requestLimiter(services)(workflow.userId);
  if (wait > 0) throw rateLimited(services, wait);
  // GitHub's check that the address works.
  if (headers['x-github-event'] === 'ping') return { ping: true };
  const delivery = DELIVERY_HEADERS.map((name) => headers[name]).find(Boolean);
  const request = {
    kind: 'webhook',
    userId: workflow.userId,
    key: delivery && `${workflow.id} ${hashToken(String(delivery))}`,
  };
  const earlier = request.key && (await recall<string>(services, request));
  if (earlier) return { run_id: earlier, duplicate: true };
  const data = readPayload(headers, body);
  assertStorable(data);
  const pinned = await pin(services, workflow);
  // Refused here, the sender hears why, and can correct it under the same key.
  const mismatch =
    workflow.inputSchema &&
    (await readInThread(services, workflow.userId, 'checkInput', { source: pinned.source, data }));
  if (mismatch)
    throw new AppError('invalid_input', `The body does not match the workflow's event.json_schema: ${mismatch}.`);
  const { answer, repeated } = await inTransaction(services, (tx) =>
    once(tx, request, () => createRun(tx, pinned, { trigger: 'webhook', data })),
  );
  return { run_id: answer, duplicate: repeated };
}
