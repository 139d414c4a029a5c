import { COMMON_ENCODINGS } from '../../../core/encodings.ts';
import { AppError } from '../../../core/errors.ts';
import { exportTasks, importTasks } from '../../../features/todos/index.ts';
import { Card } from '../../components/blocks.tsx';
import { Button, Field, Form, Select } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { download, redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';

const DATE_ORDERS = [
  ['', 'Work it out from the file'],
  ['dmy', '1 February 2027'],
  ['mdy', 'January 2, 2027'],
] as const;
const CONTENT_TYPES = { json: 'application/json', csv: 'text/csv' };

export const fileRoutes: Route[] = [
  page('/tasks/files', () =>
    view(
      <Page title="Import and export" lead={<a href="/tasks">All tasks</a>}>
        <div class="columns">
          <Card title="Import">
            <p class="muted">
              A <code>tasks.json</code>, a project exported from Todoist, or a CSV with a <code>title</code> column and
              any of due, priority, status, project, tags, notes and repeat. Importing a file twice adds nothing twice.
            </p>
            <Form action="/tasks/import" upload>
              <Field type="file" name="file" label="File" accept=".json,.csv,.tsv,.txt" required />
              <Select name="date_order" label="What does 01/02/2027 mean?" options={DATE_ORDERS} />
              <Select
                name="encoding"
                label="File encoding"
                value="utf-8"
                options={COMMON_ENCODINGS.map((name) => [name, name])}
              />
              <Button>Import</Button>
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
  action('/tasks/import', async ({ call, files, form }) => {
    if (!files.file) throw new AppError('no_file', 'No file was chosen.', { fix: 'Choose a JSON or CSV file.' });
    const { message } = await call(importTasks, {
      file: files.file.bytes,
      date_order: form.date_order,
      encoding: form.encoding,
    });
    return redirect('/tasks?status=all', message);
  }),
  ...Object.entries(CONTENT_TYPES).map(([format, contentType]) =>
    page(`/tasks/export.${format}`, async ({ call }) =>
      download(`tasks.${format}`, contentType, (await call(exportTasks, { format })).text),
    ),
  ),
];
