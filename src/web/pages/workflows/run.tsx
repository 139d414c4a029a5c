import type { VNode } from 'preact';
import {
  controlRun,
  type RunDetails,
  readableJson,
  runDetails,
  runPath,
  workflowPath,
} from '../../../features/workflows/index.ts';
import { Card, Notice, Time } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page } from '../../route.ts';
import { WaitingApprovals } from './approvals.tsx';
import { Graph } from './graph.tsx';
import { Advice, duration, Status, triggerLabel } from './parts.tsx';
import { STEPS_PER_PAGE, Steps, stepPath } from './steps.tsx';

const SHOWN_CHARACTERS = 20_000;

function Summary({ run, view: { run_id, step_count }, workflowId, mayGoOn, approvals }: RunDetails): VNode {
  const control = (verb: string, label: string): VNode => (
    <ActionButton
      action="/workflows/control"
      hidden={{ run_id, action: verb }}
      tone={verb === 'retry' ? 'primary' : 'danger'}
    >
      {label}
    </ActionButton>
  );
  return (
    <div class="row">
      <Status status={run.status} />
      <span class="grow muted run-facts">
        {triggerLabel(run.dryRun ? 'dry run' : run.trigger)} · <Time at={run.createdAt} /> · {step_count}{' '}
        {step_count === 1 ? 'step' : 'steps'}
        {run.finishedAt && ` · ${duration(run.finishedAt.getTime() - run.createdAt.getTime())}`}
        {run.wakeAt && approvals.length === 0 && (
          <>
            {' · wakes '}
            <Time at={run.wakeAt} />
          </>
        )}
        {workflowId && (
          <>
            {' · '}
            <a href={workflowPath(workflowId)}>version {run.version}</a>
          </>
        )}
      </span>
      {!run.finishedAt && control('cancel', 'Cancel run')}
      {mayGoOn && run.status === 'failed' && control('retry', 'Retry from the failed step')}
      {mayGoOn && run.status === 'cancelled' && control('retry', 'Go on from where it stopped')}
    </div>
  );
}

function Result({ result }: { result: object }): VNode {
  const text = readableJson(result);
  return (
    <Card title="Result">
      <pre>{text.slice(0, SHOWN_CHARACTERS)}</pre>
      {text.length > SHOWN_CHARACTERS && <p class="muted small">Cut short here. The tool get_run returns all of it.</p>}
    </Card>
  );
}

const show = page(runPath(':id'), async ({ ctx, params, query }) => {
  const after = /^\d{1,9}$/.test(query.after ?? '') ? Number(query.after) : 0;
  const details = await runDetails(ctx, params.id as string, { after, nodeId: query.node, limit: STEPS_PER_PAGE + 1 });
  const { run, picture, approvals, steps } = details;
  const { run_id, error, warnings, result } = details.view;
  const linkTo = (node: string): string => `${runPath(run_id)}?${new URLSearchParams({ node })}#steps`;
  return view(
    <Page title={run.name} scripts={['workflows-run.js']} wide>
      <div class="stack" data-live={run.status}>
        <Summary {...details} />
        {run.paused && <Notice tone="warn">This run was stopped. {run.paused}</Notice>}
        {!details.mayGoOn && <p class="muted">Its workflow has been deleted.</p>}
        {!run.finishedAt && (
          <noscript>
            <a href={runPath(run_id)}>Reload to see how far it is.</a>
          </noscript>
        )}
        {error && (
          <Notice tone="bad">
            <Advice text={error.message} origin={ctx.config.PUBLIC_URL} />{' '}
            {error.step && <a href={stepPath(run_id, error.step)}>See the step's data.</a>}
          </Notice>
        )}
        {warnings && (
          <details class="notice warn" open={run.dryRun}>
            <summary>{warnings.length === 1 ? '1 warning' : `${warnings.length} warnings`}</summary>
            {warnings.join('\n')}
          </details>
        )}
        <WaitingApprovals approvals={approvals} withComment />
        <div class="columns">
          <div class="stack">
            <Card title="Progress">
              <Graph picture={picture} run={{ tallies: run.tallies, hasEnded: run.finishedAt !== null, linkTo }} />
            </Card>
            {result && <Result result={result} />}
          </div>
          <Steps
            picture={picture}
            runId={run_id}
            steps={steps}
            after={after}
            node={query.node}
            total={details.view.step_count}
          />
        </div>
      </div>
    </Page>,
  );
});

export const runRoutes = [
  show,
  action('/workflows/control', async ({ call, form }) =>
    redirect(runPath((await call(controlRun, { run_id: form.run_id, action: form.action })).run_id)),
  ),
];
