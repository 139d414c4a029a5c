import { ownRows } from '../../../core/schema.ts';
import type { Paused, Standing } from '../../../core/standing.ts';
import { googleIdentities, googleLinks } from '../schema.ts';
import { identityOf } from './identities.ts';
import { findLink } from './store.ts';

const path = '/settings/google';

function standingIn(table: typeof googleIdentities | typeof googleLinks): Pick<Standing, 'pauseAll' | 'resume'> {
  return {
    async pauseAll({ db, clock }, userId): Promise<void> {
      await db.update(table).set({ pausedAt: clock.now() }).where(ownRows(table, userId));
    },
    async resume({ db, user }): Promise<void> {
      await db.update(table).set({ pausedAt: null }).where(ownRows(table, user.id));
    },
  };
}

/** Someone else's Google account could be a second way in, or be sent the person's tasks. */
export const standing: Standing[] = [
  {
    kind: 'google-sign-in',
    title: 'Signing in with Google',
    ...standingIn(googleIdentities),
    async listPaused(ctx): Promise<Paused[]> {
      const identity = await identityOf(ctx, ctx.user.id);
      return identity?.pausedAt ? [{ id: identity.sub, name: identity.email, addedAt: identity.addedAt, path }] : [];
    },
  },
  {
    kind: 'google-tasks',
    title: 'Google Tasks',
    ...standingIn(googleLinks),
    async listPaused(ctx): Promise<Paused[]> {
      const link = await findLink(ctx, ctx.user.id);
      return link?.pausedAt
        ? [{ id: link.id, name: link.email ?? 'An imported link', addedAt: link.linkedAt, path }]
        : [];
    },
  },
];
