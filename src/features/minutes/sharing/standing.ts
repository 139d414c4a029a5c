import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { ownRows, users } from '../../../core/schema.ts';
import type { Paused, Standing } from '../../../core/standing.ts';
import { nameAndAddress, teams } from '../../teams/index.ts';
import { meetingPath } from '../links.ts';
import { notes } from '../schema.ts';
import { changeableBy } from '../store/access.ts';
import { meetingChanged } from './readers.ts';
import { shares } from './schema.ts';

const shareId = sql<string>`${shares.noteId} || ' ' || coalesce(${shares.teamId}, ${shares.readerId})`;

export const standingShares: Standing = {
  kind: 'share',
  title: 'Shared minutes',
  async pauseAll({ db, clock }, userId): Promise<void> {
    await db.update(shares).set({ pausedAt: clock.now() }).where(ownRows(shares, userId));
  },
  async listPaused({ db, user }): Promise<Paused[]> {
    const rows = await db
      .select({ id: shareId, share: shares, title: notes.title, team: teams.name, reader: users })
      .from(shares)
      .innerJoin(notes, eq(notes.id, shares.noteId))
      .leftJoin(teams, eq(teams.id, shares.teamId))
      .leftJoin(users, eq(users.id, shares.readerId))
      .where(and(changeableBy(user.id), isNotNull(shares.pausedAt)))
      .orderBy(desc(shares.sharedAt));
    return rows.map(({ id, share, title, team, reader }) => ({
      id,
      name: title,
      detail: `${share.transcript ? 'Minutes and transcript' : 'Minutes'} for ${reader ? nameAndAddress(reader) : `the team “${team}”`}`,
      addedAt: share.sharedAt,
      path: `${meetingPath(share.noteId)}/share`,
    }));
  },
  async resume(ctx, id): Promise<void> {
    const resumed = await ctx.db
      .update(shares)
      .set({ pausedAt: null })
      .where(and(ownRows(shares, ctx.user.id), eq(shareId, id)))
      .returning();
    for (const { noteId } of resumed) await meetingChanged(ctx, ctx.user.id, noteId);
  },
};
