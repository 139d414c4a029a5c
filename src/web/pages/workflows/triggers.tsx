import type { VNode } from 'preact';
import {
  cronInWords,
  listWorkflows,
  saveWorkflow,
  type WorkflowDetails,
  type WorkflowView,
} from '../../../features/workflows/index.ts';
import { Card, Time } from '../../components/blocks.tsx';
import { Choice, Field } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { editedFields } from '../../forms/edits.ts';
import { usePage } from '../../page-state.ts';
import { redirect } from '../../reply.ts';
import { action } from '../../route.ts';
import { EVENT_LABELS, triggerLabel } from './parts.tsx';

const PUBLISH = 'publish';

const ticksOf = ({ events, tool }: WorkflowView): string[] => [...events, ...(tool ? [PUBLISH] : [])];

/** Each thing that starts the workflow, in words. */
export function triggersOf({ schedule, events, webhook, tool }: WorkflowView): string[] {
  const labels = [
    schedule && cronInWords(schedule),
    ...events.map(triggerLabel),
    webhook && 'A webhook is called',
    tool && 'Your assistant calls it',
  ];
  return labels.filter((label) => typeof label === 'string');
}

export function Triggers({ workflow, nextTimes }: WorkflowDetails): VNode {
  const { id, schedule, events, tool } = workflow;
  const hint = `Minute, hour, day, month and weekday, in ${usePage().user?.timeZone}. For 7:30 on weekdays, write 30 7 * * 1-5.`;
  return (
    <Card title="Triggers">
      <Form action="/workflows/triggers" hidden={{ id }}>
        <input type="hidden" name="ticked" value={ticksOf(workflow).join(' ')} />
        <div>
          <strong>{schedule ? cronInWords(schedule) : 'No schedule'}</strong>
          {nextTimes.map((time, index) => (
            <div key={index} class="muted small">
              {index === 0 ? 'Next' : 'Then'} <Time at={time} />
            </div>
          ))}
        </div>
        <Field name="schedule" label="Schedule" value={schedule} hint={hint} />
        <fieldset>
          <legend>Also run when</legend>
          {Object.entries(EVENT_LABELS).map(([event, label]) => (
            <Choice key={event} name="events" value={event} checked={events.includes(event)}>
              {label}
            </Choice>
          ))}
          <Choice name={PUBLISH} checked={tool !== undefined}>
            Your assistant calls it, as a tool of its own
          </Choice>
        </fieldset>
        <Button tone="plain">Save triggers</Button>
      </Form>
    </Card>
  );
}

export const triggersRoute = action('/workflows/triggers', async (visit) => {
  const { call, form, formList, back } = visit;
  const [now] = (await call(listWorkflows, { id: form.id })).workflows as [WorkflowView];
  // A stale page changes only what the person changed on it.
  const [shown, sent] = [
    form.ticked?.split(' ') ?? ticksOf(now),
    [...formList('events'), ...(PUBLISH in form ? [PUBLISH] : [])],
  ];
  const ticks = [
    ...ticksOf(now).filter((tick) => sent.includes(tick) || !shown.includes(tick)),
    ...sent.filter((tick) => !shown.includes(tick)),
  ];
  const { saved } = await call(saveWorkflow, {
    id: now.id,
    schedule: editedFields(visit, { schedule: now.schedule }).length > 0 ? form.schedule || 'none' : undefined,
    events: ticks.filter((tick) => tick !== PUBLISH),
    publish: ticks.includes(PUBLISH),
  });
  const triggers = triggersOf(saved as WorkflowView);
  return redirect(
    back,
    triggers.length > 0
      ? `Triggers saved: ${triggers.join('; ')}.`
      : 'It has no triggers, so it runs only when you start it.',
  );
});
