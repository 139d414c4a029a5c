import { eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { defineOperation } from '../../../core/operation.ts';
import { users } from '../../../core/schema.ts';
import { listAddresses } from '../../../core/secret-addresses.ts';
import { displayName, findUser } from '../../../core/users.ts';
import { teams } from '../../teams/index.ts';
import { noteId } from '../operations/shared.ts';
import { findNote, requireNote } from '../store/notes.ts';
import { MINUTES_LINK } from './public-link.ts';
import { shares } from './schema.ts';

const shareView = z.object({
  note_id: z.string(),
  /** The team's name, or the person's. */
  name: z.string(),
  team: z.string().optional(),
  email: z.string().optional(),
  transcript: z.boolean(),
  paused: z.boolean(),
});
export type ShareView = z.infer<typeof shareView>;

export async function listShares({ db }: Context, which: SQL): Promise<ShareView[]> {
  const rows = await db
    .select({ share: shares, team: teams, reader: users })
    .from(shares)
    .leftJoin(teams, eq(teams.id, shares.teamId))
    .leftJoin(users, eq(users.id, shares.readerId))
    .where(which)
    .orderBy(shares.noteId, teams.name, users.email);
  return rows.map(({ share, team, reader }) => ({
    note_id: share.noteId,
    name: reader ? displayName(reader) : (team?.name ?? ''),
    team: team?.id,
    email: reader?.email,
    transcript: share.transcript,
    paused: share.pausedAt !== null,
  }));
}

const sharing = z.object({
  note_id: z.string(),
  /** Set for a meeting that is someone else's. */
  shared_by: z.string().optional(),
  series: z.string().optional(),
  has_transcript: z.boolean(),
  shares: z.array(shareView),
  link: z.object({ url: z.string().optional(), paused: z.boolean() }).optional(),
});
export type Sharing = z.infer<typeof sharing>;

export const viewSharing = defineOperation({
  name: 'view_sharing',
  title: 'View who can read a meeting',
  description: "For its author, a meeting's shares and link. For a reader, who shared it.",
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({ note_id: noteId }),
  output: sharing,
  async run({ note_id }, ctx) {
    const { userId, series } = await requireNote(ctx, note_id, 'minutes');
    if (userId !== ctx.user.id) {
      const [author, withTranscript] = [await findUser(ctx, userId), await findNote(ctx, note_id, 'transcript')];
      return {
        note_id,
        shared_by: author ? displayName(author) : '',
        series: series ?? undefined,
        has_transcript: Boolean(withTranscript),
        shares: [],
      };
    }
    const [link] = await listAddresses(ctx, MINUTES_LINK, { userId, subject: note_id });
    return { note_id, has_transcript: true, shares: await listShares(ctx, eq(shares.noteId, note_id)), link };
  },
});
