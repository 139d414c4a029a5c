import { AppError } from '../../../../core/errors.ts';
import {
  getCleanMinutes,
  meetingPath,
  minutesBehindLink,
  setMinutesLink,
  shareMinutes,
  viewSharing,
} from '../../../../features/minutes/index.ts';
import { teammatesOf, teamsOf } from '../../../../features/teams/index.ts';
import { Card, Copyable } from '../../../components/blocks.tsx';
import { Page } from '../../../components/layout.tsx';
import { redirect, view } from '../../../reply.ts';
import { action, page, publicPage, type Route, type Visit } from '../../../route.ts';
import { LinkSharing } from './link-sharing.tsx';
import { CopyLinks, PaperPage } from './shared-page.tsx';
import { TeamSharing } from './team-sharing.tsx';

/** The field holds a teammate's address or a team's id. */
function audienceOf({ form }: Visit): { people: string[] } | { team: string } {
  if (!form.with) throw new AppError('nothing_chosen', 'Nobody is chosen.', { fix: 'Choose a team or a teammate.' });
  return form.with.includes('@') ? { people: [form.with] } : { team: form.with };
}

export const sharingRoutes: Route[] = [
  page('/meetings/:note_id/share', async ({ call, params, ctx, user }) => {
    const sharing = await call(viewSharing, { ...params });
    const path = meetingPath(sharing.note_id);
    if (sharing.shared_by) return redirect(path);
    const { title } = await call(getCleanMinutes, { ...params });
    const [teams, teammates] = await Promise.all([teamsOf(ctx, user.id), teammatesOf(ctx, user.id)]);
    return view(
      <Page title="Share minutes" lead={<a href={path}>{title}</a>} actions={<CopyLinks noteId={sharing.note_id} />}>
        <TeamSharing sharing={sharing} teams={teams} teammates={teammates} />
        <LinkSharing sharing={sharing} />
      </Page>,
    );
  }),
  action('/meetings/:note_id/share', async (visit) => {
    const { call, params, form, back } = visit;
    const { message } = await call(shareMinutes, { ...params, ...audienceOf(visit), transcript: form.transcript });
    return redirect(back, message);
  }),
  action('/meetings/:note_id/unshare', async (visit) => {
    const { message } = await visit.call(shareMinutes, { ...visit.params, ...audienceOf(visit), unshare: true });
    return redirect(visit.back, message);
  }),
  action('/meetings/:note_id/link', async ({ call, params, form, back }) => {
    const { url } = await call(setMinutesLink, { ...params, on: form.on });
    return redirect(back, url ? 'The link is ready to copy.' : 'The link no longer works.');
  }),
  page('/meetings/:note_id/copy', async ({ call, params }) => {
    const { title, email, chat } = await call(getCleanMinutes, { ...params });
    return view(
      <Page title="Copy minutes" lead={<a href={meetingPath(params.note_id ?? '')}>{title}</a>} wide>
        <div class="columns">
          <Card title="For email">
            <Copyable text={email} label="the minutes for email" />
          </Card>
          <Card title="For chat">
            <Copyable text={chat} label="the minutes for chat" />
          </Card>
        </div>
      </Page>,
    );
  }),
  page('/meetings/:note_id/print', async ({ call, params }) =>
    view(<PaperPage minutes={await call(getCleanMinutes, { ...params })} />),
  ),
  publicPage('/shared/:token', async ({ services, params, res }) => {
    res.set({ 'x-robots-tag': 'noindex', 'referrer-policy': 'no-referrer' });
    return view(<PaperPage minutes={await minutesBehindLink(services, params.token ?? '')} />);
  }),
];
