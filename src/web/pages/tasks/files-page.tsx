import { COMMON_ENCODINGS } from '../../../core/encodings.ts';
import { streamTasks } from '../../../features/todos/index.ts';
import { Card } from '../../components/blocks.tsx';
import { Field, Select } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { download, view } from '../../reply.ts';
import { page, type Route } from '../../route.ts';
import { importRoutes } from './import-preview.tsx';

const DATE_ORDERS = [
  ['', 'Work it out from the file'],
  ['dmy', '1 February 2027'],
  ['mdy', 'January 2, 2027'],
] as const;
const CONTENT_TYPES = [
  ['json', 'application/json'],
  ['csv', 'text/csv'],
] as const;

export const fileRoutes: Route[] = [
  page('/tasks/files', () =>
    view(
      <Page title="Import and export" lead={<a href="/tasks">All tasks</a>}>
        <div class="columns">
          <Card title="Import">
            <p class="muted">
              A spreadsheet saved as CSV with a title column, a Markdown checklist, todo.txt or iCalendar file, or an
              export from Google Takeout, Todoist, TickTick, Asana, Trello, Taskwarrior or Minutehand. You see what will
              be added first.
            </p>
            <Form action="/tasks/import/preview" upload>
              <Field type="file" name="file" label="File" accept=".json,.csv,.tsv,.txt,.md,.ics" required />
              <Select name="date_order" label="What does 01/02/2027 mean?" options={DATE_ORDERS} />
              <Select
                name="encoding"
                label="File encoding"
                value="utf-8"
                options={COMMON_ENCODINGS.map((name) => [name, name])}
              />
              <Button>Preview import</Button>
            </Form>
          </Card>
          <Card title="Export">
            <p class="muted">Every task, done ones too. Both files can be imported again.</p>
            <div class="row">
              <a class="button" href="/tasks/export.csv">
                Download CSV
              </a>
              <a class="button" href="/tasks/export.json">
                Download JSON
              </a>
            </div>
          </Card>
        </div>
      </Page>,
    ),
  ),
  ...importRoutes,
  ...CONTENT_TYPES.map(([format, contentType]) =>
    page(`/tasks/export.${format}`, ({ ctx }) => download(`tasks.${format}`, contentType, streamTasks(ctx, format))),
  ),
];
