import type { VNode } from 'preact';
import {
  type CleanMinutes,
  getCleanMinutes,
  meetingPath,
  type Sharing,
  seriesPath,
  viewMeeting,
} from '../../../../features/minutes/index.ts';
import { listTasks } from '../../../../features/todos/index.ts';
import { Card, List } from '../../../components/blocks.tsx';
import { BarePage, Page } from '../../../components/layout.tsx';
import { Markdown } from '../../../components/markdown.tsx';
import { type Reply, view } from '../../../reply.ts';
import type { Visit } from '../../../route.ts';
import { todayOf } from '../../tasks/actions.ts';
import { TaskItem } from '../../tasks/task-item.tsx';
import { takeUndo, UndoBar } from '../../tasks/undo.tsx';
import { CheckedMinutes } from '../checked-minutes.tsx';
import { Source } from '../source.tsx';

/** The page's own heading is the title. */
function PlainMinutes({ tree }: CleanMinutes): VNode {
  const children = tree.children.filter((node, at) => !(at === 0 && node.type === 'heading' && node.depth === 1));
  return (
    <section>
      <h2 class="visually-hidden">Minutes</h2>
      <Markdown tree={{ ...tree, children }} annotate={() => ({ flagged: false, links: null, notes: null })} />
    </section>
  );
}

/** For a link's holder, and for printing. */
export function PaperPage({ minutes }: { minutes: CleanMinutes }): VNode {
  return (
    <BarePage title={minutes.title} wide>
      <PlainMinutes {...minutes} />
    </BarePage>
  );
}

export function CopyLinks({ noteId }: { noteId: string }): VNode {
  return (
    <>
      <a class="button" href={`${meetingPath(noteId)}/copy`}>
        Copy for email or chat
      </a>
      <a class="button" href={`${meetingPath(noteId)}/print`}>
        Print
      </a>
    </>
  );
}

/** A meeting as someone other than its author sees it. */
export async function sharedMeetingPage(visit: Visit, sharing: Sharing): Promise<Reply> {
  const { note_id, shared_by, has_transcript, series } = sharing;
  const clean = await visit.call(getCleanMinutes, { note_id });
  const meeting = has_transcript ? await visit.call(viewMeeting, { note_id, line: visit.query.line }) : undefined;
  const { tasks } = await visit.call(listTasks, { note_id, limit: 200 });
  const ownTasks = tasks.length > 0 && (
    <Card title="Your tasks from this meeting">
      <div class="tasks">
        <List>
          {tasks.map((task) => (
            <TaskItem key={task.id} task={task} today={todayOf(visit)} />
          ))}
        </List>
      </div>
    </Card>
  );
  return view(
    <Page
      title={clean.title}
      lead={
        <>
          {series && (
            <>
              <a href={seriesPath(series)}>Series: {series}</a> ·{' '}
            </>
          )}
          {`Shared by ${shared_by}${has_transcript ? '' : ', without the transcript'}`}
        </>
      }
      actions={<CopyLinks noteId={note_id} />}
      scripts={['meetings.js', 'tasks.js']}
      wide={has_transcript}
    >
      <UndoBar undo={await takeUndo(visit)} />
      {ownTasks}
      {meeting?.minutes ? (
        <div class="columns">
          <div class="stack">
            <CheckedMinutes title="Minutes" checked={meeting.minutes.checked} source={meeting.source} />
          </div>
          <Source note={meeting.note} source={meeting.source} />
        </div>
      ) : (
        <Card>
          <PlainMinutes {...clean} />
        </Card>
      )}
    </Page>,
  );
}
