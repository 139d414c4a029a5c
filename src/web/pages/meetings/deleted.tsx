import { deleteNote, listDeletedNotes, meetingPath, purgeNote, UNDO_DAYS } from '../../../features/minutes/index.ts';
import { Card, Empty, Item, List, Time } from '../../components/blocks.tsx';
import { ActionButton, ConfirmButton } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';

export const deletedRoutes: Route[] = [
  page('/meetings/deleted', async ({ call }) => {
    const { notes } = await call(listDeletedNotes);
    return view(
      <Page title="Recently deleted" lead={`A deleted meeting is kept, with its minutes, for ${UNDO_DAYS} days.`}>
        <Card>
          {notes.length === 0 && <Empty title="No deleted meetings" />}
          <List>
            {notes.map(({ id, title, deletedAt }) => (
              <Item
                key={id}
                detail={
                  deletedAt && (
                    <>
                      Deleted <Time at={deletedAt} />
                    </>
                  )
                }
                actions={
                  <>
                    <ActionButton action={`${meetingPath(id)}/restore`} label={`Restore ${title}`}>
                      Restore
                    </ActionButton>
                    <ConfirmButton
                      action={`${meetingPath(id)}/purge`}
                      label={`Erase ${title}`}
                      question="Erase its files and every revision of its minutes? This cannot be undone."
                      confirm="Erase for good"
                    >
                      Erase
                    </ConfirmButton>
                  </>
                }
              >
                {title}
              </Item>
            ))}
          </List>
        </Card>
      </Page>,
    );
  }),
  action('/meetings/:note_id/delete', async ({ call, params }) =>
    redirect('/meetings', (await call(deleteNote, { ...params, confirm: true })).message),
  ),
  action('/meetings/:note_id/restore', async ({ call, params }) => {
    const { message, restored = '' } = await call(deleteNote, { ...params, undo: true });
    return redirect(meetingPath(restored), message);
  }),
  action('/meetings/:note_id/purge', async ({ call, params }) => {
    await call(purgeNote, { ...params });
    return redirect('/meetings/deleted', 'The meeting is erased.');
  }),
];
