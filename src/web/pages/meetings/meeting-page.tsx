import type { VNode } from 'preact';
import { counted } from '../../../core/text.ts';
import {
  type MeetingNames,
  type MeetingView,
  meetingPath,
  type SeriesSuggestion,
  type Sharing,
  seriesPath,
  UNDO_DAYS,
} from '../../../features/minutes/index.ts';
import { Card, Copyable, Day, Empty, Item, List, Notice, Time } from '../../components/blocks.tsx';
import { ActionButton, Form } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { ActionItems } from './action-items.tsx';
import { Changes, CheckedMinutes } from './checked-minutes.tsx';
import { SeriesOffer } from './series.tsx';
import { ShareButton } from './sharing/team-sharing.tsx';
import { Source } from './source.tsx';
import { DraftList, WaitingNotice } from './waiting-drafts.tsx';
import { WhoIsWho } from './who-is-who.tsx';

const APPROVED = {
  page: 'approved on this site',
  elicitation: 'approved in a dialog of your assistant',
  client: 'your assistant reported your approval',
};

function History({ note, history, minutes }: MeetingView): VNode {
  return (
    <Card title="Revisions">
      <List>
        {history.toReversed().map(({ revision, createdAt, approval }) => (
          <Item
            key={revision}
            detail={
              <>
                <Time at={createdAt} /> · {APPROVED[approval]}
              </>
            }
          >
            {revision === minutes?.revision ? (
              <strong>Revision {revision}</strong>
            ) : (
              <a href={`${meetingPath(note.id)}?revision=${revision}`}>Revision {revision}</a>
            )}
          </Item>
        ))}
      </List>
    </Card>
  );
}

interface MeetingPageProps {
  meeting: MeetingView;
  sharing: Sharing;
  names: MeetingNames;
  suggestion?: SeriesSuggestion;
}

export function MeetingPage({ meeting, sharing, names, suggestion }: MeetingPageProps): VNode {
  const { note, source, minutes, drafts } = meeting;
  const path = meetingPath(note.id);
  const latest = minutes?.revision === note.revision;
  const actions = minutes && (
    <>
      <ShareButton sharing={sharing} />
      <a class="button" href={`${path}/minutes.md?revision=${minutes.revision}`}>
        Download
      </a>
      {latest && (
        <a class="button" href={`${path}/edit`}>
          Revise
        </a>
      )}
    </>
  );
  return (
    <Page
      title={note.title}
      lead={
        <>
          {note.date && (
            <>
              <Day day={note.date} /> ·{' '}
            </>
          )}
          {!note.date && 'No day yet · '}
          {note.series && (
            <>
              <a href={seriesPath(note.series)}>Series: {note.series}</a> ·{' '}
            </>
          )}
          {counted(note.lineCount, 'line')} · <a href={`${path}/details`}>Title, day, speakers and files</a>
        </>
      }
      actions={actions}
      scripts={['meetings.js']}
      wide
    >
      <WaitingNotice drafts={drafts} />
      {minutes && !latest && (
        <Notice>
          This is an earlier revision. <a href={path}>See the latest</a>
        </Notice>
      )}
      {suggestion && <SeriesOffer suggestion={suggestion} />}
      <div class="columns">
        <div class="stack">
          {minutes ? (
            <>
              <Form action={`${path}/warnings`}>
                <CheckedMinutes
                  title={`Minutes, revision ${minutes.revision}`}
                  checked={minutes.checked}
                  source={source}
                  canDismiss
                />
              </Form>
              {latest && minutes.items.length > 0 && (
                <ActionItems noteId={note.id} revision={minutes.revision} items={minutes.items} names={names} />
              )}
              {latest && <WhoIsWho noteId={note.id} names={names} />}
              {minutes.checked.diff && <Changes since={minutes.revision - 1} diff={minutes.checked.diff} />}
              <History {...meeting} />
            </>
          ) : (
            <Card title="Minutes">
              <Empty title="No minutes yet">
                Ask your assistant for a draft. It is checked against the source, and saved only when you approve.
              </Empty>
              <Copyable label="the request" text={`Write the minutes of Minutehand note ${note.id}.`} />
              <p>
                <a href={`${path}/edit`}>Or write them yourself</a>
              </p>
            </Card>
          )}
          <DraftList title="Earlier drafts" drafts={drafts.slice(1)} />
          <details class="remove">
            <summary class="muted small">Delete this meeting</summary>
            <p class="small">It can be restored, with its minutes, for {UNDO_DAYS} days. Todos made from them stay.</p>
            <ActionButton action={`${path}/delete`} tone="danger">
              Delete
            </ActionButton>
          </details>
        </div>
        <Source note={note} source={source} />
      </div>
    </Page>
  );
}
