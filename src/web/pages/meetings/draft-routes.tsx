import {
  approveMinutes,
  correctMinutesDraft,
  discardMinutesDraft,
  getStartingDraft,
  meetingPath,
  previewPath,
  previewSaveMinutes,
  viewMeeting,
  viewMinutesPreview,
} from '../../../features/minutes/index.ts';
import { editedFields, wasEdited } from '../../forms/edits.ts';
import { type Reply, redirect, view } from '../../reply.ts';
import { action, page, type Route, type Visit } from '../../route.ts';
import { dismissIfAsked } from './dismissing.ts';
import { EditPage, PreviewPage } from './draft-pages.tsx';

/** Whichever button was pressed on a draft's page, corrections in its edit box come along. */
async function answerDraft(visit: Visit): Promise<Reply> {
  const { call, params, form } = visit;
  const draft = wasEdited(visit, 'draft') ? form.draft || ' ' : undefined;
  const sent = { ...params, draft, seen_revision: form.seen_revision, seen_draft: form.seen_draft };
  if (form.check ?? form.dismiss ?? form.bring_back) {
    const { preview_id = '' } = draft ? await call(correctMinutesDraft, sent) : params;
    const notice = await dismissIfAsked(visit, form.note_id);
    return redirect(previewPath(preview_id), notice);
  }
  const { note_id, preview_id, outcome, revision } = await call(approveMinutes, sent);
  if (outcome === 'new_warnings')
    return redirect(previewPath(preview_id), 'Not saved yet: your corrections are kept, but bring a new warning.');
  const notices = {
    saved: `Saved as revision ${revision}${draft ? ', with your corrections' : ''}.`,
    saved_before: `This draft was already saved, as revision ${revision}.`,
    unchanged: `Nothing changed, so revision ${revision} stays the latest.`,
  };
  return redirect(meetingPath(note_id), notices[outcome]);
}

export const draftRoutes: Route[] = [
  page('/meetings/previews/:preview_id', async ({ call, params, query }) =>
    view(<PreviewPage preview={await call(viewMinutesPreview, { ...params, line: query.line })} />),
  ),
  action('/meetings/previews/:preview_id/approve', answerDraft),
  action('/meetings/previews/:preview_id/discard', async ({ call, params }) => {
    const { note_id, saved_as } = await call(discardMinutesDraft, { ...params });
    const notice = saved_as ? `This draft was already saved, as revision ${saved_as}, and stays.` : 'Draft discarded.';
    return redirect(meetingPath(note_id), notice);
  }),
  page('/meetings/:note_id/edit', async ({ call, params, query }) => {
    const meeting = await call(viewMeeting, { ...params, line: query.line });
    const { draft, from } = await call(getStartingDraft, { ...params });
    return view(<EditPage meeting={meeting} draft={draft} sample={from === 'sample'} />);
  }),
  action('/meetings/:note_id/preview', async (visit) => {
    const { call, params, form } = visit;
    const { draft, from } = await call(getStartingDraft, { ...params });
    if (from === 'minutes') editedFields(visit, { draft });
    const { preview_url } = await call(previewSaveMinutes, { ...params, draft: form.draft });
    return redirect(new URL(preview_url).pathname);
  }),
  action('/meetings/:note_id/warnings', async (visit) =>
    redirect(visit.back, await dismissIfAsked(visit, visit.params.note_id)),
  ),
];
