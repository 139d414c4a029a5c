import { updateGlossary } from '../../../features/minutes/index.ts';
import { Card } from '../../components/blocks.tsx';
import { TextArea } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { editedFields } from '../../forms/edits.ts';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';

const PATH = '/meetings/glossary';

export const glossaryRoutes: Route[] = [
  page(PATH, async ({ call }) =>
    view(
      <Page title="Glossary" lead={<a href="/meetings">Meetings</a>}>
        <Card>
          <p>
            How you spell the names and terms that transcripts mishear. Your assistant gets this list when it drafts,
            and the list learns from the minutes that you approve.
          </p>
          <Form action={PATH}>
            <TextArea
              name="glossary"
              label="Names and terms"
              value={(await call(updateGlossary)).glossary}
              rows={18}
              code
              hint="One on each line. After a colon you can add what transcripts make of it, as in “Siobhán: Shivon, Chevonne”."
            />
            <Button>Save glossary</Button>
          </Form>
        </Card>
      </Page>,
    ),
  ),
  action(PATH, async (visit) => {
    const { call, form } = visit;
    if (editedFields(visit, await call(updateGlossary)).length === 0) return redirect(PATH, 'Nothing changed.');
    await call(updateGlossary, { glossary: form.glossary, clear: !form.glossary?.trim() });
    return redirect(PATH, 'Glossary saved.');
  }),
];
