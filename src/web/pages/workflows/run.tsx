import type { VNode } from 'preact';
import { controlRun, readableJson, runDetails, runPath } from '../../../features/workflows/index.ts';
import { Card, Notice } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page } from '../../route.ts';
import { WaitingApprovals } from './approvals.tsx';
import { Graph } from './graph.tsx';
import { Advice, numberIn, Warnings } from './parts.tsx';
import { Answers, Summary } from './run-summary.tsx';
import { STEPS_PER_PAGE, Steps, stepPath } from './steps.tsx';

const SHOWN_CHARACTERS = 20_000;

function Result({ result }: { result: object }): VNode {
  const text = readableJson(result);
  return (
    <Card title="Result">
      <pre>{text.slice(0, SHOWN_CHARACTERS)}</pre>
      {text.length > SHOWN_CHARACTERS && <p class="muted small">Cut short here. Your assistant can read all of it.</p>}
    </Card>
  );
}

const show = page(runPath(':id'), async ({ ctx, params, query }) => {
  const after = numberIn(query.after) ?? 0;
  const details = await runDetails(ctx, params.id as string, { after, nodeId: query.node, limit: STEPS_PER_PAGE + 1 });
  const { run, picture, approvals, answers, steps, workflow, whyItCannotGoOn } = details;
  const { run_id, warnings, result } = details.view;
  const error = run.status === 'failed' && run.error;
  const linkTo = (node: string): string => `${runPath(run_id)}?${new URLSearchParams({ node })}#steps`;
  return view(
    <Page title={run.name} scripts={['workflows-run.js']} wide>
      <div class="stack" data-live={run.status}>
        <Summary {...details} />
        {run.paused && <Notice tone="warn">This run was stopped. {run.paused}</Notice>}
        {whyItCannotGoOn && run.status !== 'succeeded' && <Notice>{whyItCannotGoOn}</Notice>}
        {error && workflow && workflow.version !== run.version && (
          <Notice>
            The workflow has changed since. A retry keeps version {run.version}; a run of version {workflow.version}{' '}
            starts again from the first step.
          </Notice>
        )}
        {!run.finishedAt && (
          <noscript>
            <a href={runPath(run_id)}>Reload to see how far it is.</a>
          </noscript>
        )}
        {error && (
          <Notice tone="bad">
            <Advice text={error.forPerson ?? error.message} />{' '}
            {error.step && <a href={stepPath(run_id, error.step)}>See the step's data.</a>}
          </Notice>
        )}
        <Warnings warnings={warnings} />
        <WaitingApprovals approvals={approvals} withComment />
        <Answers answers={answers} />
        <div class="columns">
          <div class="stack">
            <Card title="Progress">
              <Graph
                picture={picture}
                run={{ tallies: run.tallies, hasEnded: run.finishedAt !== null, answers, linkTo }}
              />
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
