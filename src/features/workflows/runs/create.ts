import { randomBytes, randomUUID } from 'node:crypto';
import { and, count, eq, inArray } from 'drizzle-orm';
import { AppError } from '../../../core/errors.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { ownRows } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import { jointOrigin } from '../../../core/standing.ts';
import { requireStorage } from '../../../core/storage-limit.ts';
import { randomToken } from '../../../platform/secrets.ts';
import type { JsonObject } from '../engine/index.ts';
import { LIMITS } from '../limits.ts';
import { RUNS_URI, workflowPath } from '../links.ts';
import { storable } from '../redact.ts';
import { readSource } from '../saved/store.ts';
import { type Run, runs, type SavedWorkflow, workflows } from '../schema.ts';
import { seal, unseal } from '../sealed.ts';
import type { RunStart } from '../thread/messages.ts';
import { readOnlyTools } from './own-tools.ts';
import { offerTurn } from './queues.ts';

type Pinned = Pick<Run, 'userId' | 'name' | 'scopes' | 'causes' | 'origin'> &
  Partial<Pick<Run, 'workflowId' | 'version'>> & { source: string };
type Occasion = Pick<Run, 'trigger'> & Partial<Pick<Run, 'dryRun'>> & { data: JsonObject };

const keyBinding = ({ id, userId }: Pick<Run, 'id' | 'userId'>): string => `workflow-run:${userId}:${id}`;

export async function keyOf({ secrets }: Services, run: Pick<Run, 'id' | 'userId' | 'key'>): Promise<Buffer> {
  return Buffer.from(await secrets.decrypt(keyBinding(run), run.key), 'base64url');
}

export const startOf = async (services: Services, run: Run): Promise<RunStart> =>
  unseal(await keyOf(services, run), run.start);

/** The note, if this is the data of a `minutes.saved` event. */
export const noteOfMinutes = ({ note_id, revision }: JsonObject): string | null =>
  typeof note_id === 'string' && typeof revision === 'number' ? storable(note_id, 100) : null;

export async function pin(
  services: Services,
  workflow: SavedWorkflow,
  causes: readonly string[] = [],
): Promise<Pinned> {
  const { id: workflowId, userId, name, version, scopes } = workflow;
  return {
    workflowId,
    userId,
    name,
    version,
    scopes,
    origin: jointOrigin(workflow.origin, workflow.triggerOrigin),
    causes: [...causes, workflowId],
    source: await readSource(services, workflow),
  };
}

export async function assertRoom({ db }: Services, userId: string): Promise<void> {
  const counts = await db
    .select({ status: runs.status, runs: count() })
    .from(runs)
    .where(and(ownRows(runs, userId), inArray(runs.status, ['queued', 'waiting'])))
    .groupBy(runs.status);
  const full = counts.find(
    (each) => each.runs >= (each.status === 'queued' ? LIMITS.queuedPerUser : LIMITS.waitingPerUser),
  );
  if (!full) return;
  throw new AppError('too_many_runs', `${full.runs} of your runs are ${full.status} already, which is the limit.`, {
    fix: 'Let some finish, or cancel them.',
  });
}

/** Throws if the workflow is paused or gone, and keeps it from becoming either until the transaction ends. */
export async function holdWorkflow({ db, config }: Services, id: string, evenPaused = false): Promise<void> {
  const { slug, paused } = workflows;
  const [workflow] = await db.select({ slug, paused }).from(workflows).where(eq(workflows.id, id)).for('key share');
  if (!workflow) throw new AppError('workflow_not_found', 'The workflow has been deleted.');
  if (!workflow.paused || evenPaused) return;
  throw new AppError('workflow_paused', `This workflow is paused. ${workflow.paused}`, {
    fix: { tool: 'Only the person can take it over.', page: 'Take it over first.' },
    link: { url: config.PUBLIC_URL + workflowPath(workflow.slug), label: 'Its page' },
  });
}

/** Call it in a transaction. */
export async function createRun(
  services: Services,
  { source, ...pinned }: Pinned,
  { data, ...occasion }: Occasion,
): Promise<string> {
  const { userId } = pinned;
  if (Buffer.byteLength(JSON.stringify(data)) > LIMITS.inputBytes) {
    throw new AppError('too_large', `A run's input may be ${LIMITS.inputBytes / 2 ** 20} MB at most.`, {
      fix: 'Send less at once.',
    });
  }
  if (pinned.workflowId) await holdWorkflow(services, pinned.workflowId, occasion.dryRun);
  await assertRoom(services, userId);
  await requireStorage(services, userId, data);
  const [id, key, now] = [randomUUID(), randomBytes(32), services.clock.now()];
  const start: RunStart = { source, data, seed: randomToken() };
  if (occasion.dryRun) start.readOnlyTools = readOnlyTools(services);
  await services.db.insert(runs).values({
    dryRun: false,
    ...pinned,
    ...occasion,
    id,
    status: 'queued',
    key: await services.secrets.encrypt(keyBinding({ id, userId }), key.toString('base64url')),
    start: seal(key, JSON.stringify(start)),
    noteId: noteOfMinutes(data),
    createdAt: now,
    queuedAt: now,
  });
  await offerTurn(services, userId);
  resourcesChanged(services, userId, RUNS_URI);
  return id;
}
