import type { VNode } from 'preact';
import { dayIn } from '../../../core/dates/index.ts';
import {
  meetingPath,
  type PreparedMeeting,
  prepareMeeting,
  type SeriesSuggestion,
  updateNote,
} from '../../../features/minutes/index.ts';
import { Badge, Card, Day, Empty, Item, List, Notice } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { DueLabel } from '../tasks/due-label.tsx';

type Items = PreparedMeeting['open_items'];

const ISO_DAY = /^\d{4}-\d\d-\d\d(?:T[\d:+Z-]+)?$/;

function ByOwner({ items, today }: { items: Items; today: string }): VNode {
  const owners = [...new Set(items.map(({ owner }) => owner))];
  const row = ({ task, due, status, task_id, note_id, since }: Items[number], at: number): VNode => (
    <Item
      key={at}
      detail={
        <span class="task-facts">
          {due && status !== 'done' && (ISO_DAY.test(due) ? <DueLabel due={due} today={today} /> : <span>{due}</span>)}
          <a href={meetingPath(note_id)}>
            From <Day day={since} />
          </a>
        </span>
      }
    >
      {task_id ? <a href={`/tasks/${task_id}`}>{task}</a> : task} {status === 'not_sent' && <Badge>No task yet</Badge>}
      {status === 'unknown' && <Badge>May be done</Badge>}
    </Item>
  );
  return (
    <>
      {owners.map((owner) => (
        <section key={owner}>
          <h3>{owner ?? 'No owner'}</h3>
          <List>{items.filter((item) => item.owner === owner).map(row)}</List>
        </section>
      ))}
    </>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <Card title={title}>
      <List>
        {lines.map((line) => (
          <Item key={line}>{line}</Item>
        ))}
      </List>
    </Card>
  );
}

function SeriesPage({ prepared, today }: { prepared: PreparedMeeting; today: string }): VNode {
  const { series, open_items: open, older_open_items: older, finished, decisions, open_questions, meetings } = prepared;
  return (
    <Page title={series} lead="Where the next meeting starts" wide>
      <div class="columns">
        <div class="stack">
          <Card title="Still open">
            {open.length > 0 ? <ByOwner items={open} today={today} /> : <Empty title="Nothing is open" />}
            {older && <p class="muted small">And {older} from earlier meetings.</p>}
          </Card>
          {finished.length > 0 && (
            <Card title="Finished since last time">
              <ByOwner items={finished} today={today} />
            </Card>
          )}
        </div>
        <div class="stack">
          <Lines title="Decided last time" lines={decisions} />
          <Lines title="Open questions" lines={open_questions} />
          <Card title="Latest meetings">
            <List>
              {meetings.map(({ note_id, title, date, has_minutes }) => (
                <Item key={note_id} detail={<Day day={date} />}>
                  <a href={meetingPath(note_id)}>{title}</a> {!has_minutes && <Badge>No minutes yet</Badge>}
                </Item>
              ))}
            </List>
          </Card>
        </div>
      </div>
    </Page>
  );
}

export function SeriesOffer({ suggestion: { series, note_ids } }: { suggestion: SeriesSuggestion }): VNode {
  return (
    <Notice>
      Other meetings have a title like this. In a series, each starts from what the last left open.
      <ActionButton action="/meetings/series" hidden={{ series, note_ids: note_ids.join(' ') }}>
        {note_ids.length > 1 ? `Make “${series}” a series of these ${note_ids.length}` : `Add it to “${series}”`}
      </ActionButton>
    </Notice>
  );
}

export const seriesRoutes: Route[] = [
  page('/meetings/series', async ({ call, ctx, query: { name } }) => {
    if (!name) return redirect('/meetings');
    const prepared = await call(prepareMeeting, { series: name });
    return view(<SeriesPage prepared={prepared} today={dayIn(ctx.clock.now(), ctx.user.timeZone)} />);
  }),
  action('/meetings/series', async ({ call, form: { series, note_ids = '' }, back }) => {
    for (const note_id of note_ids.split(' ')) await call(updateNote, { note_id, series });
    return redirect(back, `It is now in “${series}”.`);
  }),
];
