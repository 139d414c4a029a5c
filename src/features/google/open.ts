import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Context } from '../../core/context.ts';
import { resourcesChanged } from '../../core/resource.ts';
import { perApp } from '../../core/services.ts';
import { pausedByPassword } from '../../core/standing.ts';
import { type GoogleAccess, Sender } from './client/sender.ts';
import { TasksApi } from './client/tasks-api.ts';
import { linkProblem } from './link/problems.ts';
import { describeRenewal, QuotaShare } from './link/quota.ts';
import { renewAccess } from './link/refresh.ts';
import { bumpRevisions, findLink, type Link, openAccess } from './link/store.ts';
import { googleSettings } from './settings.ts';
import { PARALLEL_REQUESTS } from './tasks/browse.ts';
import { ReadingCache } from './tasks/cache.ts';
import { GoogleTasks, LISTS, type Revisions } from './tasks/reader.ts';

/** Subscribers to the lists hear of every write, but a bulk one is not announced for each of its tasks. */
const ANNOUNCED_TASKS = 100;

const cacheOf = perApp(({ clock }) => new ReadingCache(() => clock.now().getTime()));

/** What all of a user's calls on this replica share. */
const limitsOf = perApp(
  (services) =>
    new LRUCache<string, { share: QuotaShare; limit: LimitFunction }>({
      max: 2000,
      memoMethod: (userId) => ({ share: new QuotaShare(services, userId), limit: pLimit(PARALLEL_REQUESTS) }),
    }),
);

/** The caller's Google Tasks. The link is read on every call, which is how other replicas' writes are noticed. */
export async function openGoogle(ctx: Context): Promise<GoogleTasks> {
  const settings = googleSettings(ctx.config);
  const startedAt = ctx.clock.now().getTime();
  const link = await findLink(ctx, ctx.user.id);
  if (link?.state !== 'linked') throw linkProblem(ctx, ctx.user.id, link?.state ?? 'unlinked');
  if (link.pausedAt) throw pausedByPassword(ctx, 'The link to Google Tasks');
  const api = new TasksApi(new Sender(settings, accessThrough(ctx, link)));
  return new GoogleTasks(api, link.id, cacheOf(ctx), revisionsOf(ctx, link), startedAt);
}

function accessThrough(ctx: Context, link: Link): GoogleAccess {
  const { share, limit } = limitsOf(ctx).memo(link.userId);
  let current: Promise<string> | undefined;
  return {
    limit,
    spend: () => share.spend(ctx.user),
    renewal: () => describeRenewal(ctx, ctx.user),
    permissionMissing: () => linkProblem(ctx, link.userId, 'no_permission'),
    token(rejected): Promise<string> {
      current = rejected
        ? renewAccess(ctx.root, link, rejected)
        : (current ?? openAccess(ctx, link).then((stored) => stored ?? renewAccess(ctx.root, link)));
      return current;
    },
  };
}

function revisionsOf(ctx: Context, link: Link): Revisions {
  const marks = new Map(Object.entries(link.revisions));
  return {
    of: (subject) => marks.get(subject),
    async bump(subjects, taskIds): Promise<void> {
      for (const [subject, mark] of Object.entries(await bumpRevisions(ctx, link, subjects))) marks.set(subject, mark);
      const listIds = subjects.filter((subject) => subject !== LISTS);
      const lists = subjects.includes(LISTS) ? ['', ...listIds] : [];
      const tasks = taskIds
        .slice(0, ANNOUNCED_TASKS)
        .flatMap((id) => [id, ...listIds.map((listId) => `${listId}/tasks/${id}`)]);
      resourcesChanged(
        ctx,
        link.userId,
        ...lists.map((path) => `gtasklists:///${path}`),
        ...['', 'default', ...tasks].map((path) => `gtasks:///${path}`),
      );
    },
  };
}
