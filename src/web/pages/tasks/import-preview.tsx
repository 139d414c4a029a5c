import { promisify } from 'node:util';
import { deflate, inflate } from 'node:zlib';
import type { VNode } from 'preact';
import type { z } from 'zod';
import { AppError } from '../../../core/errors.ts';
import { counted } from '../../../core/text.ts';
import { importTasks } from '../../../features/todos/index.ts';
import { Badge, Card, Item, List } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { redirect, view } from '../../reply.ts';
import { action, previewAction, type Route } from '../../route.ts';
import { UPLOAD_BYTES } from '../../submission.ts';
import { todayOf } from './actions.ts';
import { dueText } from './due-label.tsx';

const SKIPPED_LISTED = 200;

type Preview = z.output<typeof importTasks.output>;

function Rows({ preview, today }: { preview: Preview; today: string }): VNode {
  const { added, added_rows, skipped, skipped_titles } = preview;
  return (
    <>
      {added > 0 && (
        <Card title={added > added_rows.length ? `The first ${added_rows.length} to add` : 'To add'}>
          <List>
            {added_rows.map(({ title, due, done, project, parent, odd }, index) => (
              <Item
                key={index}
                detail={[due && dueText(due, today), project, parent && `Subtask of “${parent}”`, ...odd]
                  .filter(Boolean)
                  .join(' · ')}
              >
                {title} {done && <Badge tone="good">done</Badge>}
              </Item>
            ))}
          </List>
        </Card>
      )}
      {skipped > 0 && (
        <Card title={skipped > SKIPPED_LISTED ? `The first ${SKIPPED_LISTED} that are already here` : 'Already here'}>
          <List>
            {skipped_titles.slice(0, SKIPPED_LISTED).map((title, index) => (
              <Item key={index}>{title}</Item>
            ))}
          </List>
        </Card>
      )}
    </>
  );
}

const noFile = (): AppError => new AppError('no_file', 'No file was chosen.', { fix: 'Choose one and try again.' });

export const importRoutes: Route[] = [
  previewAction('/tasks/import/preview', async (visit) => {
    const { call, files, form } = visit;
    if (!files.file) throw noFile();
    const options = { file_name: files.file.name, date_order: form.date_order ?? '', encoding: form.encoding ?? '' };
    const preview = await call(importTasks, { ...options, file: files.file.bytes, preview: true });
    // The page carries the file, so that nothing is stored before the person agrees.
    const packed = (await promisify(deflate)(files.file.bytes)).toString('base64url');
    return view(
      <Page title="Import" lead={`Read as ${preview.format}. Nothing has been added yet.`}>
        <Card>
          {preview.remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
          <div class="row">
            {preview.added > 0 && (
              <ActionButton action="/tasks/import" hidden={{ ...options, packed }} tone="primary">
                Import {counted(preview.added, 'task')}
              </ActionButton>
            )}
            <a class="button quiet" href="/tasks/files">
              {preview.added > 0 ? 'Cancel' : 'Nothing is new: go back'}
            </a>
          </div>
        </Card>
        <Rows preview={preview} today={todayOf(visit)} />
      </Page>,
    );
  }),
  action('/tasks/import', async ({ call, form: { packed = '', file_name, date_order, encoding } }) => {
    const file = await promisify(inflate)(Buffer.from(packed, 'base64url'), { maxOutputLength: UPLOAD_BYTES }).catch(
      () => {
        throw noFile();
      },
    );
    return redirect('/tasks?status=all', (await call(importTasks, { file, file_name, date_order, encoding })).message);
  }),
];
