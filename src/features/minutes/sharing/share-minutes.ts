import { and, eq, inArray, or } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { removeAddress } from '../../../core/secret-addresses.ts';
import { inTransaction } from '../../../core/services.ts';
import { displayName, type User } from '../../../core/users.ts';
import { requireActive, requireTeam, requireTeammate, type Team } from '../../teams/index.ts';
import { absolute, MINUTES_URI, meetingPath, NOTES_URI } from '../links.ts';
import { noteId } from '../operations/shared.ts';
import { lockNote, type Note } from '../store/notes.ts';
import { requireRevision } from '../store/revisions.ts';
import { MINUTES_LINK } from './public-link.ts';
import { readersOf, tellReader } from './readers.ts';
import { shares } from './schema.ts';
import { listShares, type ShareView } from './view-sharing.ts';

interface Audience {
  team?: Team;
  people: User[];
}

async function share(ctx: Context, note: Note, { team, people }: Audience, transcript: boolean): Promise<string> {
  const { title } = await requireRevision(ctx, note);
  const before = new Map((await readersOf(ctx, note.id)).map((reader) => [reader.id, reader.transcript]));
  const targets = [...(team ? [{ teamId: team.id }] : []), ...people.map(({ id }) => ({ readerId: id }))];
  if (targets.length === 0) return 'Nothing was changed.';
  if (team) await requireActive(ctx, { teamId: team.id });
  for (const { id } of people) await requireActive(ctx, { personId: id });
  const set = { transcript, sharedAt: ctx.clock.now(), pausedAt: null };
  await ctx.db
    .insert(shares)
    .values(targets.map((target) => ({ ...target, userId: ctx.user.id, noteId: note.id, ...set })))
    .onConflictDoUpdate({ target: [shares.noteId, shares.teamId, shares.readerId], set });
  const gained = (await readersOf(ctx, note.id)).filter(
    (reader) => !before.has(reader.id) || (reader.transcript && !before.get(reader.id)),
  );
  for (const reader of gained) {
    const what = reader.transcript ? 'minutes and their transcript' : 'minutes';
    const key = `shared-${ctx.clock.now().getTime()}`;
    await tellReader(ctx, reader, { noteId: note.id, key, title: `${displayName(ctx.user)} shared ${what}: ${title}` });
  }
  return `Shared ${transcript ? 'with' : 'without'} the transcript. People notified: ${gained.length}.`;
}

async function unshare(ctx: Context, note: Note, chosen?: Audience): Promise<string> {
  for (const { id } of await readersOf(ctx, note.id)) resourcesChanged(ctx, id, NOTES_URI, MINUTES_URI);
  const peopleIds = chosen?.people.map(({ id }) => id) ?? [];
  const theirs = chosen && or(chosen.team && eq(shares.teamId, chosen.team.id), inArray(shares.readerId, peopleIds));
  await ctx.db.delete(shares).where(and(eq(shares.noteId, note.id), theirs));
  if (!chosen) await removeAddress(ctx, MINUTES_LINK, { userId: ctx.user.id, subject: note.id });
  return 'Unshared.';
}

/** A person keeps what a team of theirs has, which the author might not expect. */
async function stillThroughTeam(ctx: Context, note: Note, people: User[], unshared: boolean): Promise<string> {
  const keeping = (await readersOf(ctx, note.id)).filter((reader) => unshared || reader.transcript);
  const names = people.filter(({ id }) => keeping.some((reader) => reader.id === id)).map(displayName);
  const what = unshared ? 'minutes' : 'transcript';
  return names.length > 0 ? ` ${names.join(', ')} can still read the ${what} through a team.` : '';
}

const describe = ({ name, email, transcript, paused }: ShareView): string =>
  `${email ?? `team ${name}`}${transcript ? ', with the transcript' : ''}${paused ? ' (paused)' : ''}`;

export const shareMinutes = defineOperation({
  name: 'share_minutes',
  title: 'Share minutes',
  description:
    'Only when the user asks: let their team or teammates read saved minutes, and notify them. With neither, shows who can.',
  scope: 'minutes:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  input: z.object({
    note_id: noteId,
    team: z.string().trim().max(200).optional(),
    people: z.array(z.string().trim().max(400)).max(100).optional().describe('Addresses or whole names'),
    transcript: z.boolean().optional().describe('Also the transcript and its quotes'),
    unshare: z.boolean().optional().describe('End their access; with neither, all access'),
  }),
  output: z.object({ message: z.string(), shared_with: z.array(z.string()), url: z.string() }),
  run: (input, outer) =>
    inTransaction(outer, async (ctx) => {
      await ctx.holdAccess?.(ctx);
      const note = await lockNote(ctx, input.note_id);
      const named = new Map<string, User>();
      for (const said of input.people ?? []) {
        const person = await requireTeammate(ctx, said);
        named.set(person.id, person);
      }
      const people = [...named.values()].filter(({ id }) => id !== ctx.user.id);
      const audience = { team: input.team ? await requireTeam(ctx, input.team) : undefined, people };
      const done = input.unshare
        ? await unshare(ctx, note, audience.team || named.size > 0 ? audience : undefined)
        : await share(ctx, note, audience, input.transcript ?? false);
      const caution =
        input.transcript && !input.unshare ? '' : await stillThroughTeam(ctx, note, people, Boolean(input.unshare));
      return {
        message: done + caution,
        shared_with: (await listShares(ctx, eq(shares.noteId, note.id))).map(describe),
        url: absolute(ctx, meetingPath(note.id)),
      };
    }),
});
