import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { defineOperation } from '../../../core/operation.ts';
import { analyse } from '../analysis/index.ts';
import type { RowPage } from '../analysis/rows.ts';
import { toCheck } from '../checking.ts';
import { describeAction } from '../follow-through/describe.ts';
import { trackItems } from '../follow-through/progress.ts';
import { type Note, requireNote } from '../store/notes.ts';
import { newerThan, requirePreview, waitingDrafts } from '../store/previews.ts';
import { findRevision, requireRevision, revisionHistory } from '../store/revisions.ts';
import { type MeetingView, meetingView, type PreviewView, previewView } from './page-shapes.ts';
import { noteId } from './shared.ts';

const line = z.int().min(1).optional();
const FOR_PAGES = { scope: 'minutes:read', effect: 'read', surfaces: ['web'] } as const;

/** A two-hour meeting fits on one page. */
const sourceFrom = (ctx: Context, note: Note, fromLine: number | undefined, citedIn?: string): Promise<RowPage> =>
  analyse(ctx, 'rows', { fromLine, citedIn, maxRows: 3_000, maxCharacters: 400_000 }, note);

export const viewMeeting = defineOperation({
  ...FOR_PAGES,
  name: 'view_meeting',
  title: 'View a meeting',
  description: 'Saved minutes, checked claim by claim, beside their source.',
  openWorld: true,
  input: z.object({ note_id: noteId, revision: z.int().optional(), line }),
  output: meetingView,
  async run(input, ctx): Promise<MeetingView> {
    const note = await requireNote(ctx, input.note_id, 'transcript');
    const saved = note.revision === 0 ? undefined : await requireRevision(ctx, note, input.revision);
    const source = await sourceFrom(ctx, note, input.line, saved?.markdown);
    const drafts = await waitingDrafts(ctx, note);
    if (!saved) return { note, source, drafts, history: [], minutes: null };
    const replaces = (await findRevision(ctx, note, saved.revision - 1))?.markdown;
    const given = await toCheck(ctx, note, saved.markdown, saved.quotes);
    const checked = await analyse(ctx, 'annotate', { ...given, replaces }, note);
    const minutes = { revision: saved.revision, title: saved.title, checked, items: await trackItems(ctx, saved) };
    return { note, source, drafts, history: await revisionHistory(ctx, note), minutes };
  },
});

export const viewMinutesPreview = defineOperation({
  ...FOR_PAGES,
  name: 'view_minutes_preview',
  title: 'View a draft',
  description: 'A previewed draft, checked claim by claim, beside its source.',
  input: z.object({ preview_id: z.string().max(100), line }),
  output: previewView,
  async run(input, ctx): Promise<PreviewView> {
    const preview = await requirePreview(ctx, input.preview_id);
    const note = await requireNote(ctx, preview.noteId);
    const given = await toCheck(ctx, note, preview.markdown, preview.quotes);
    const replaces = (await findRevision(ctx, note))?.markdown;
    const waiting = await waitingDrafts(ctx, note);
    return {
      ...preview,
      note,
      checked: await analyse(ctx, 'annotate', { ...given, replaces }, note),
      source: await sourceFrom(ctx, note, input.line, preview.markdown),
      items: preview.actions.map(describeAction),
      others: waiting.filter(({ markdown }) => markdown !== preview.markdown),
      newerId: newerThan(preview, waiting)?.id,
    };
  },
});
