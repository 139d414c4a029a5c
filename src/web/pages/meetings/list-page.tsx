import type { VNode } from 'preact';
import { type ListedNote, meetingPath } from '../../../features/minutes/index.ts';
import { Badge, Card, Day, Empty, Item, List, Time } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { AddMeeting, Samples } from './add-meeting.tsx';
import { WarningCount } from './evidence.tsx';
import { SearchForm } from './search-form.tsx';

interface Waiting {
  title: string;
  path: string;
  warning_count: number;
  created_at: string;
}

/** Renders nothing when no draft waits. */
export function WaitingMinutes({ previews }: { previews: Waiting[] }): VNode | null {
  if (previews.length === 0) return null;
  return (
    <Card title="Minutes to approve">
      <List>
        {previews.map(({ title, path, warning_count, created_at }) => (
          <Item key={path} detail={<Time at={created_at} />} actions={<WarningCount count={warning_count} />}>
            <a href={path}>{title}</a>
          </Item>
        ))}
      </List>
    </Card>
  );
}

interface Props {
  notes: ListedNote[];
  nextCursor: string | null;
  query: string;
  waiting: Waiting[];
  deletedCount: number;
}

export function MeetingsPage({ notes, nextCursor, query, waiting, deletedCount }: Props): VNode {
  return (
    <Page
      title="Meetings"
      lead="Minutes that are checked against what was said."
      actions={
        <>
          {notes.length > 0 && (
            <a class="button primary to-add" href="#add">
              Add
            </a>
          )}
          <a class="button" href="/meetings/decisions">
            Decisions
          </a>
          <a class="button" href="/meetings/glossary">
            Glossary
          </a>
          <a class="button" href="/meetings/template">
            Template and approval
          </a>
        </>
      }
      scripts={['drop-files.js']}
      wide
    >
      <WaitingMinutes previews={waiting} />
      <div class="columns">
        <Card title="Your meetings">
          {(query || notes.length > 0) && (
            <SearchForm action="/meetings" label="Search notes and minutes" query={query} />
          )}
          {notes.length === 0 && (
            <Empty title={query ? 'Nothing matches' : 'No meetings yet'}>
              {query ? 'Try fewer words.' : 'Upload a transcript, paste your notes, or try a sample.'}
            </Empty>
          )}
          <List>
            {notes.map(({ note_id, title, date, added_at, minutes, shared_by }) => (
              <Item
                key={note_id}
                detail={
                  date ? (
                    <Day day={date} />
                  ) : (
                    <>
                      Added <Time at={added_at} />
                    </>
                  )
                }
                actions={
                  shared_by ? (
                    <Badge tone="accent">From {shared_by}</Badge>
                  ) : (
                    <Badge tone={minutes ? 'good' : 'plain'}>{minutes ? 'Minutes saved' : 'No minutes'}</Badge>
                  )
                }
              >
                <a href={meetingPath(note_id)}>{title}</a>
              </Item>
            ))}
          </List>
          {nextCursor && (
            <a href={`/meetings?${new URLSearchParams({ q: query, cursor: nextCursor })}`}>Older meetings</a>
          )}
          {deletedCount > 0 && (
            <p class="small">
              <a href="/meetings/deleted">Recently deleted ({deletedCount})</a>
            </p>
          )}
        </Card>
        <div class="stack" id="add">
          <AddMeeting />
          <Samples />
        </div>
      </div>
    </Page>
  );
}
