import {
  approveMinutes,
  discardMinutesDraft,
  getStartingDraft,
  meetingPath,
  previewSaveMinutes,
  viewMeeting,
  viewMinutesPreview,
} from '../../../features/minutes/index.ts';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { EditPage, PreviewPage } from './draft-pages.tsx';

export const draftRoutes: Route[] = [
  page('/meetings/previews/:preview_id', async ({ call, params, query }) =>
    view(<PreviewPage preview={await call(viewMinutesPreview, { ...params, line: query.line })} />),
  ),
  action('/meetings/previews/:preview_id/approve', async ({ call, params }) => {
    const { note_id, revision } = await call(approveMinutes, { ...params });
    return redirect(meetingPath(note_id), `Saved as revision ${revision}.`);
  }),
  action('/meetings/previews/:preview_id/discard', async ({ call, params }) => {
    const { note_id } = await call(discardMinutesDraft, { ...params });
    return redirect(meetingPath(note_id), 'Draft discarded.');
  }),
  page('/meetings/:note_id/edit', async ({ call, params, query }) => {
    const { note, source } = await call(viewMeeting, { ...params, line: query.line });
    const { draft, from } = await call(getStartingDraft, { ...params });
    return view(<EditPage note={note} source={source} draft={draft} sample={from === 'sample'} />);
  }),
  action('/meetings/:note_id/preview', async ({ call, params, form }) => {
    const { preview_url } = await call(previewSaveMinutes, { ...params, draft: form.draft });
    return redirect(new URL(preview_url).pathname);
  }),
];
