import type { VNode } from 'preact';
import { listTasks } from '../../../features/todos/index.ts';
import { Card, Empty, List } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { Button } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { view } from '../../reply.ts';
import { page } from '../../route.ts';
import { googleTasksLink } from '../today/google-page.tsx';
import { todayOf } from './actions.ts';
import { QuickAdd } from './quick-add.tsx';
import { TaskItem } from './task-item.tsx';
import { takeUndo, UndoBar } from './undo.tsx';

const TABS = { pending: 'To do', done: 'Done', all: 'All', deleted: 'Deleted' };
const CHIPS = {
  project: 'Project',
  tag: 'Tag',
  owner: 'Owner',
  note_id: 'Meeting',
  due_from: 'Due from',
  due_to: 'Due by',
};
const EMPTY: Record<string, [title: string, advice: string]> = {
  pending: ['Nothing to do', 'Add a task above, ask your assistant to, or import a list.'],
  done: ['Nothing done yet', 'Tasks that you complete stay here.'],
  all: ['No tasks yet', 'Add a task above, ask your assistant to, or import a list.'],
  deleted: ['Nothing deleted', 'A deleted task waits here for 30 days.'],
};

type Filter = Record<string, string | undefined>;

const given = (filter: Filter): [string, string][] =>
  Object.entries(filter).filter((entry): entry is [string, string] => Boolean(entry[1]));
const linkTo = (filter: Filter): string => `/tasks?${new URLSearchParams(given(filter))}`;

function Filters({ filter, status }: { filter: Filter; status: string }): VNode {
  const chips = Object.entries(CHIPS).filter(([name]) => filter[name]);
  return (
    <>
      <div class="task-filters">
        <nav class="tabs" aria-label="Status">
          <ul>
            {Object.entries(TABS).map(([value, label]) => (
              <li key={value}>
                <a href={linkTo({ ...filter, status: value })} aria-current={value === status ? 'page' : undefined}>
                  {label}
                </a>
              </li>
            ))}
          </ul>
        </nav>
        <search>
          <form method="get" action="/tasks" class="inline">
            <input type="hidden" name="status" value={status} />
            {chips.map(([name]) => (
              <input key={name} type="hidden" name={name} value={filter[name]} />
            ))}
            <Field
              type="search"
              name="query"
              label="Search tasks"
              hideLabel
              placeholder="Search tasks"
              maxLength={200}
              value={filter.query}
            />
            <Button tone="plain">Search</Button>
          </form>
        </search>
      </div>
      {chips.length > 0 && (
        <div class="row">
          {chips.map(([name, label]) => (
            <a key={name} class="badge accent" href={linkTo({ ...filter, status, [name]: undefined })}>
              {label}: {filter[name]} <span aria-hidden="true">✕</span>
              <span class="visually-hidden">(remove)</span>
            </a>
          ))}
        </div>
      )}
    </>
  );
}

export const listPage = page('/tasks', async (visit) => {
  const { query, project, tag, owner, note_id, due_from, due_to, cursor } = visit.query;
  const filter = { query, project, tag, owner, note_id, due_from, due_to };
  // A search covers what is done too, unless a tab says otherwise.
  const status = visit.query.status || (query ? 'all' : 'pending');
  const { tasks, next_cursor } = await visit.call(listTasks, { ...filter, status, cursor, order: 'newest' });
  const today = todayOf(visit);
  const [emptyTitle = 'No task matches', advice = 'Try fewer words, or another tab.'] =
    given(filter).length > 0 ? [] : (EMPTY[status] ?? []);
  const files = (
    <>
      {await googleTasksLink(visit)}
      <a class="button" href="/tasks/files">
        Import and export
      </a>
    </>
  );
  return view(
    <Page title="All tasks" scripts={['tasks.js']} actions={files}>
      <UndoBar undo={await takeUndo(visit)} />
      <Card>
        <QuickAdd hidden={Object.fromEntries(given({ project, tags: tag }))} />
      </Card>
      <Card>
        <Filters filter={filter} status={status} />
        {tasks.length === 0 ? (
          <Empty title={emptyTitle}>{advice}</Empty>
        ) : (
          <div class="tasks">
            <List>
              {tasks.map((task) => (
                <TaskItem key={task.id} task={task} today={today} />
              ))}
            </List>
          </div>
        )}
        {(cursor || next_cursor) && (
          <div class="row">
            {cursor && (
              <a class="button" href={linkTo({ ...filter, status })}>
                Newest
              </a>
            )}
            {next_cursor && (
              <a class="button" href={linkTo({ ...filter, status, cursor: next_cursor })}>
                Older
              </a>
            )}
          </div>
        )}
      </Card>
    </Page>,
  );
});
