import type { VNode } from 'preact';
import {
  AGENT_INSTRUCTIONS,
  getTimerSettings,
  listTimers,
  setTimerSettings,
  stopTimer,
  type TimerView,
} from '../../../features/timers/index.ts';
import { Card, Copyable } from '../../components/blocks.tsx';
import { Field, TextArea } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { editedFields } from '../../forms/edits.ts';
import { usePage } from '../../page-state.ts';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { agentEventRoute, HookRecipe } from './agent-hook.tsx';
import { RunningTimers } from './running-timers.tsx';

interface Props {
  threshold: number | null;
  command: string | null;
  timers: readonly TimerView[];
}

function CommandHint(): VNode {
  const { EXECUTE_IN_SERVER, OVERDUE_COMMAND } = usePage().config;
  // Agents never see the command that the server runs, so it may hold the operator's secrets.
  if (EXECUTE_IN_SERVER) return <>Not in use: this server runs its operator's command itself.</>;
  return (
    <>
      Your agent runs this on your computer when a timer is overdue, such as <code>say "Done"</code>. Empty means{' '}
      <code>{OVERDUE_COMMAND}</code>.
    </>
  );
}

function TimerSettings({ threshold, command, timers }: Props): VNode {
  const { THRESHOLD } = usePage().config;
  return (
    <SettingsPage title="Timers">
      <Card title="When to call you back">
        <Form action="/settings/timers">
          <Field
            name="threshold"
            type="number"
            label="Threshold in seconds"
            value={threshold}
            placeholder={String(THRESHOLD)}
            hint={`You hear of work that took at least this long. Empty means ${THRESHOLD}, the server's default.`}
          />
          <TextArea name="command" label="Command" value={command} rows={2} code hint={<CommandHint />} />
          <Button>Save</Button>
        </Form>
      </Card>
      <Card title="Running now">
        <RunningTimers timers={timers} />
      </Card>
      <HookRecipe />
      <div id="instructions">
        <Card title="For agents without hooks">
          <p class="muted">
            Paste this into its standing instructions, such as <code>AGENTS.md</code>, and let it run these tools
            without asking.
          </p>
          <Copyable text={AGENT_INSTRUCTIONS} label="the instructions" />
        </Card>
      </div>
    </SettingsPage>
  );
}

export const timersRoutes: Route[] = [
  agentEventRoute,
  page('/settings/timers', async ({ call }) =>
    view(<TimerSettings {...(await call(getTimerSettings))} {...(await call(listTimers))} />),
  ),
  action('/settings/timers', async (visit) => {
    const { call, form, back } = visit;
    const { threshold, command } = await call(getTimerSettings);
    const edits = editedFields(visit, { threshold, command }).map((name) => [name, form[name]]);
    await call(setTimerSettings, { threshold, command, ...Object.fromEntries(edits) });
    return redirect(back, 'Saved.');
  }),
  action('/timers/stop', async ({ call, form, back }) => {
    await call(stopTimer, { timer_id: form.id });
    return redirect(back, 'The timer has been stopped.');
  }),
];
