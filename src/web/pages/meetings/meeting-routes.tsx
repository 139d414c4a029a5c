import { AppError } from '../../../core/errors.ts';
import { counted } from '../../../core/text.ts';
import {
  getOriginalNote,
  getSeriesSuggestion,
  listDeletedNotes,
  listMeetingNotes,
  listWaitingMinutes,
  readMinutes,
  sendActionItems,
  viewMeeting,
  viewNames,
  viewSharing,
} from '../../../features/minutes/index.ts';
import { download, redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { MeetingsPage } from './list-page.tsx';
import { MeetingPage } from './meeting-page.tsx';
import { sharedMeetingPage } from './sharing/shared-page.tsx';

const safeName = (name: string): string => name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');

export const meetingRoutes: Route[] = [
  page('/meetings', async ({ call, query: { q = '', cursor } }) => {
    const { notes, next_cursor } = await call(listMeetingNotes, { query: q, cursor });
    const { previews } = await call(listWaitingMinutes);
    const deleted = (await call(listDeletedNotes)).notes;
    return view(
      <MeetingsPage
        deletedCount={deleted.length}
        notes={notes}
        nextCursor={next_cursor}
        query={q}
        waiting={previews}
      />,
    );
  }),
  page('/meetings/:note_id', async (visit) => {
    const {
      call,
      params,
      query: { revision, line },
    } = visit;
    const sharing = await call(viewSharing, { ...params });
    if (sharing.shared_by) return sharedMeetingPage(visit, sharing);
    const meeting = await call(viewMeeting, { ...params, revision, line });
    const names = await call(viewNames, { ...params });
    const { suggestion } = await call(getSeriesSuggestion, { ...params });
    return view(<MeetingPage meeting={meeting} sharing={sharing} names={names} suggestion={suggestion} />);
  }),
  page('/meetings/:note_id/minutes.md', async ({ call, params, query }) => {
    const { title, markdown } = await call(readMinutes, { ...params, revision: query.revision });
    return download(`${safeName(title)}.md`, 'text/markdown; charset=utf-8', markdown);
  }),
  page('/meetings/:note_id/original', async ({ call, params, query }) => {
    const { file_name, content } = await call(getOriginalNote, { ...params, file: query.file });
    return download(safeName(file_name), 'application/octet-stream', content);
  }),
  action('/meetings/:note_id/send', async ({ call, params, form, formList, back }) => {
    const items = formList('items');
    if (items.length === 0)
      throw new AppError('nothing_chosen', 'No action item is ticked.', { fix: 'Tick those to send.' });
    const { to, revision, assign } = form;
    const { results, unsure } = await call(sendActionItems, { ...params, items, to, revision, assign });
    const count = (status: string): number => results.filter((result) => result.status === status).length;
    const assigned = results.filter(({ assignee }) => assignee).length;
    const outcome = [
      `${counted(count('created'), 'task')} added`,
      count('updated') && `${count('updated')} updated`,
      count('existing') && `${count('existing')} already there`,
      assigned && `${assigned} with teammates`,
    ]
      .filter(Boolean)
      .join(', ');
    const failure = results.find((result) => result.error)?.error;
    if (failure) throw new AppError('not_all_sent', `${outcome}, ${count('failed')} failed. ${failure}`);
    return redirect(back, `${outcome}.${unsure.length > 0 ? ' Some owners are unclear: see “Who is who”.' : ''}`);
  }),
];
