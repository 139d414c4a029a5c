import { updateMinutesPreferences } from '../../../features/minutes/index.ts';
import { Card } from '../../components/blocks.tsx';
import { Choice, TextArea } from '../../components/fields.tsx';
import { Button, ConfirmButton, Form } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { editedFields } from '../../forms/edits.ts';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';

const PATH = '/meetings/template';

export const templateRoutes: Route[] = [
  page(PATH, async ({ call }) => {
    const { template, ownTemplate, approveOnPage } = await call(updateMinutesPreferences);
    const reset = ownTemplate && (
      <ConfirmButton
        action={`${PATH}/reset`}
        question="Your own template will be deleted. Minutes that follow it can still be revised."
        confirm="Delete my template"
      >
        Use the default
      </ConfirmButton>
    );
    return view(
      <Page title="Template and approval" lead={<a href="/meetings">Meetings</a>}>
        <Card title={ownTemplate ? 'Your template' : 'The default template'} actions={reset}>
          <Form action={PATH}>
            <TextArea
              name="template"
              label="Template in Markdown"
              hideLabel
              value={template}
              rows={18}
              code
              required
              hint="Each ## heading is a section that minutes must have, and a table's header names its columns. Other text guides your assistant."
            />
            <Button>Save template</Button>
          </Form>
        </Card>
        <Card title="Approval">
          <Form action={`${PATH}/approval`}>
            <fieldset>
              <legend>Save minutes when I approve them</legend>
              <Choice type="radio" name="approve_on_page" value="false" checked={!approveOnPage}>
                In the chat with my assistant, or on this site
              </Choice>
              <Choice type="radio" name="approve_on_page" value="true" checked={approveOnPage}>
                On this site only, so that no assistant can say yes for me
              </Choice>
            </fieldset>
            <Button>Save choice</Button>
          </Form>
        </Card>
      </Page>,
    );
  }),
  action(PATH, async (visit) => {
    const { call, form } = visit;
    const { template } = await call(updateMinutesPreferences);
    if (editedFields(visit, { template }).length === 0) return redirect(PATH, 'Nothing changed.');
    await call(updateMinutesPreferences, { template: form.template || ' ' });
    return redirect(PATH, 'Template saved.');
  }),
  action(`${PATH}/reset`, async ({ call }) => {
    await call(updateMinutesPreferences, { reset_template: true });
    return redirect(PATH, 'The default template is back.');
  }),
  action(`${PATH}/approval`, async ({ call, form }) => {
    await call(updateMinutesPreferences, { approve_on_page: form.approve_on_page });
    return redirect(PATH, 'Choice saved.');
  }),
];
