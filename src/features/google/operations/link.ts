import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { detachIdentity, identityOf } from '../link/identities.ts';
import { unlink } from '../link/linking.ts';
import { requestsToday } from '../link/quota.ts';
import { findLink } from '../link/store.ts';
import { openGoogle } from '../open.ts';
import { ANEW } from '../tasks/reader.ts';

export const googleStatus = defineOperation({
  name: 'google_status',
  title: 'Google link',
  description: 'Which Google accounts the user has linked and signs in with.',
  scope: 'google:read',
  effect: 'read',
  surfaces: ['web', 'cli'],
  input: z.object({}),
  output: z.object({
    link: z
      .object({
        state: z.enum(['linked', 'revoked', 'no_permission']),
        email: z.string().nullable(),
        since: z.string(),
      })
      .nullable(),
    signInEmail: z.string().nullable(),
    requestsToday: z.int(),
    requestsPerDay: z.int(),
  }),
  async run(_, ctx) {
    const link = await findLink(ctx, ctx.user.id);
    return {
      link: link ? { state: link.state, email: link.email, since: link.linkedAt.toISOString() } : null,
      signInEmail: (await identityOf(ctx, ctx.user.id))?.email ?? null,
      requestsToday: await requestsToday(ctx, ctx.user.id),
      requestsPerDay: ctx.config.GOOGLE_DAILY_REQUESTS_PER_USER,
    };
  },
});

export const googleCheck = defineOperation({
  name: 'google_check',
  title: 'Check the Google link',
  description: 'Ask Google for the task lists, whatever is cached, to see whether the link works.',
  scope: 'google:read',
  effect: 'read',
  openWorld: true,
  surfaces: ['web', 'cli'],
  input: z.object({}),
  output: z.object({ lists: z.int() }),
  run: async (_, ctx) => ({ lists: (await (await openGoogle(ctx)).lists(ANEW)).length }),
});

export const googleUnlink = defineOperation({
  name: 'google_unlink',
  title: 'Unlink Google Tasks',
  description: "Forget the user's Google tokens and revoke them. Their tasks stay in Google.",
  scope: 'google:write',
  effect: 'destructive',
  openWorld: true,
  surfaces: ['web', 'cli'],
  input: z.object({}),
  output: z.object({ revoked: z.boolean() }),
  run: async (_, ctx) => ({ revoked: await unlink(ctx, ctx.user.id) }),
});

export const googleStopSignIn = defineOperation({
  name: 'google_stop_sign_in',
  title: 'Stop signing in with Google',
  description: 'Forget the Google account with which the user signs in.',
  scope: 'google:write',
  effect: 'destructive',
  surfaces: ['web', 'cli'],
  input: z.object({}),
  output: z.object({}),
  async run(_, ctx) {
    await detachIdentity(ctx, ctx.user.id);
    return {};
  },
});
