import { and, desc, eq, inArray, isNotNull, isNull, ne, or, type SQL, sql } from 'drizzle-orm';
import { ownRows } from '../../core/schema.ts';
import { beyondKept, cameFrom, type Paused, type SetGoing, type Standing } from '../../core/standing.ts';
import { counted } from '../../core/text.ts';
import { notifyUser } from '../notifications/index.ts';
import { listConnections } from './connections/store.ts';
import { CONNECTIONS_PATH, runPath, workflowPath } from './links.ts';
import { hidePath } from './redact.ts';
import { cancelRuns, goOn } from './runs/control.ts';
import { pauseWorkflows, takeOver } from './saved/pause.ts';
import { connections, runs, UNFINISHED, versions, workflows } from './schema.ts';

/** Also marks what the review page lists. What a revocation stopped must not come back with "Resume all". */
const NEW_PASSWORD = 'The password was changed.';

const standingWorkflows: Standing = {
  kind: 'workflow',
  title: 'Workflows',
  pauseAll: async (services, userId) => void (await pauseWorkflows(services, userId, undefined, NEW_PASSWORD)),
  async listPaused({ db, user }): Promise<Paused[]> {
    const rows = await db
      .select({ workflow: workflows, savedBy: versions.savedBy, savedAt: versions.savedAt })
      .from(workflows)
      .innerJoin(versions, and(eq(versions.workflowId, workflows.id), eq(versions.version, workflows.version)))
      .where(and(ownRows(workflows, user.id), eq(workflows.paused, NEW_PASSWORD)));
    return rows.map(({ workflow: { id, name, slug, version, webhookSecret }, savedBy, savedAt }) => ({
      id,
      name,
      detail: `Version ${version}, saved by ${savedBy}${webhookSecret ? '. Its webhook keeps its secret until you replace it' : ''}`,
      addedAt: savedAt,
      path: workflowPath(slug),
    }));
  },
  resume: takeOver,
};

const standingRuns: Standing = {
  kind: 'run',
  title: 'Unfinished runs',
  pauseAll: (services, userId) => cancelRuns(services, ownRows(runs, userId), NEW_PASSWORD),
  async listPaused({ db, user }): Promise<Paused[]> {
    const keepsItsWorkflow = sql`(${runs.version} is null or ${runs.workflowId} is not null)`;
    const rows = await db
      .select({ id: runs.id, name: runs.name, addedAt: runs.createdAt })
      .from(runs)
      .where(and(ownRows(runs, user.id), eq(runs.paused, NEW_PASSWORD), keepsItsWorkflow, isNull(runs.error)))
      .orderBy(desc(runs.createdAt));
    return rows.map((run) => ({ ...run, path: runPath(run.id) }));
  },
  resume: (ctx, id) => goOn(ctx, { id, userId: ctx.user.id }, null),
};

const standingConnections: Standing = {
  kind: 'connection',
  title: 'Connections and model keys',
  async pauseAll({ db, clock }, userId): Promise<void> {
    await db.update(connections).set({ pausedAt: clock.now() }).where(ownRows(connections, userId));
  },
  async listPaused(ctx): Promise<Paused[]> {
    const urls = new Map((await listConnections(ctx)).map(({ id, url }) => [id, url && hidePath(url)]));
    const rows = await ctx.db
      .select({ id: connections.id, name: connections.name, addedAt: connections.createdAt })
      .from(connections)
      .where(and(ownRows(connections, ctx.user.id), isNotNull(connections.pausedAt)));
    return rows.map((row) => ({ ...row, detail: urls.get(row.id), path: CONNECTIONS_PATH }));
  },
  async resume({ db }, id): Promise<void> {
    await db.update(connections).set({ pausedAt: null }).where(eq(connections.id, id));
  },
};

export const standing = [standingWorkflows, standingRuns, standingConnections];

const savedBy = (origin: string): SQL | undefined =>
  or(cameFrom(workflows.origin, origin), eq(workflows.triggerOrigin, origin));

/** Those that it started, and those that the triggers of its workflows did. */
function startedBy(userId: string, origin: string, workflowIds: string[]): SQL | undefined {
  const triggered = and(inArray(runs.workflowId, workflowIds), ne(runs.trigger, 'manual'));
  return and(ownRows(runs, userId), inArray(runs.status, UNFINISHED), or(cameFrom(runs.origin, origin), triggered));
}

export const setGoing: SetGoing = {
  async describe({ db }, userId, origin): Promise<string[]> {
    const saved = await db
      .select({ id: workflows.id, name: workflows.name, paused: workflows.paused })
      .from(workflows)
      .where(and(ownRows(workflows, userId), savedBy(origin)));
    const unfinished = await db.$count(
      runs,
      startedBy(
        userId,
        origin,
        saved.map(({ id }) => id),
      ),
    );
    return [
      ...saved.filter(({ paused }) => !paused).map(({ name }) => `pauses the workflow "${name}"`),
      ...(unfinished > 0 ? [`cancels ${counted(unfinished, 'unfinished run')}`] : []),
    ];
  },
  async end(services, revocation): Promise<void> {
    const { userId, origin, name, keptScopes } = revocation;
    const loss = keptScopes ? 'was connected again with less access' : 'has lost its access';
    const itsWorkflows = and(savedBy(origin), beyondKept(revocation, workflows.scopes));
    const paused = await pauseWorkflows(services, userId, itsWorkflows, `${name}, which saved it, ${loss}.`);
    const itsRuns = startedBy(
      userId,
      origin,
      paused.map(({ id }) => id),
    );
    await cancelRuns(
      services,
      and(itsRuns, beyondKept(revocation, runs.scopes)),
      `${name}, which set it going, ${loss}.`,
    );
    // A client can also sign itself out, and an operator can revoke a token, with the person none the wiser.
    for (const workflow of paused) {
      await notifyUser(services, {
        userId,
        key: `workflow-paused:${crypto.randomUUID()}`,
        kind: 'info',
        title: `${workflow.name} is paused`,
        body: `${workflow.paused} You can take it over on its page.`,
        path: workflowPath(workflow.slug),
        scopes: ['workflows:read'],
      });
    }
  },
};
