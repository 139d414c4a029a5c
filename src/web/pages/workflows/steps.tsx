import type { VNode } from 'preact';
import { getRun, LIMITS, type RunDetails, runPath } from '../../../features/workflows/index.ts';
import { Card, Empty, Notice } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { view } from '../../reply.ts';
import { page } from '../../route.ts';
import { Advice, duration, Status } from './parts.tsx';

export const STEPS_PER_PAGE = 50;

export const stepPath = (runId: string, step: string): string =>
  `${runPath(runId)}/step?${new URLSearchParams({ step })}`;

/** `3:each[7]/1:greet` is a step of the map's eighth item. */
const itemOf = (step: string): string =>
  [...step.matchAll(/\[(\d+)\]/g)].map(([, index]) => Number(index) + 1).join('.');

interface StepsProps {
  runId: string;
  /** One more than a page when there are more. */
  steps: RunDetails['steps'];
  picture: RunDetails['picture'];
  after: number;
  node?: string;
  total: number;
}

export function Steps({ runId, steps, picture, after, node = '', total }: StepsProps): VNode {
  const labelOf = (id: string): string => picture?.nodes.find((each) => each.id === id)?.label ?? id;
  const shown = steps.slice(0, STEPS_PER_PAGE);
  const from = (number: number): string =>
    `${runPath(runId)}?${new URLSearchParams({ node, after: String(number) })}#steps`;
  const hasMore = steps.length > STEPS_PER_PAGE;
  return (
    <div id="steps">
      <Card
        title={node ? `Steps of ${labelOf(node)}` : 'Steps'}
        actions={node && <a href={runPath(runId)}>All steps</a>}
      >
        {shown.length === 0 ? (
          <Empty title="No steps to show" />
        ) : (
          <table class="steps">
            <thead>
              <tr>
                <th>No.</th>
                <th>Node</th>
                <th>Status</th>
                <th>Time</th>
              </tr>
            </thead>
            {shown.map(({ number, step, node_id, status, ms, error }) => (
              <tbody key={step}>
                <tr>
                  <td class="muted">{number}</td>
                  <td>
                    <a href={stepPath(runId, step)}>{labelOf(node_id)}</a>
                    {itemOf(step) && <span class="muted small"> item {itemOf(step)}</span>}
                  </td>
                  <td>
                    <Status status={status} />
                  </td>
                  <td class="muted">{ms === undefined ? '' : duration(ms)}</td>
                </tr>
                {error && (
                  <tr>
                    <td class="small step-error" colSpan={4}>
                      <Advice text={error} />
                    </td>
                  </tr>
                )}
              </tbody>
            ))}
          </table>
        )}
        {(after > 0 || hasMore) && (
          <div class="row step-pages">
            {after > 0 && <a href={from(0)}>First</a>}
            {after > 0 && !node && <a href={from(Math.max(after - STEPS_PER_PAGE, 0))}>Earlier</a>}
            {hasMore && <a href={from(shown.at(-1)?.number ?? 0)}>Later</a>}
            {hasMore && !node && (
              <a href={from(Math.max(Math.min(total, LIMITS.stepsListed) - STEPS_PER_PAGE, 0))}>Last</a>
            )}
          </div>
        )}
        {total > LIMITS.stepsListed && (
          <p class="muted small">After the first {LIMITS.stepsListed} steps, only failures are listed.</p>
        )}
      </Card>
    </div>
  );
}

export const stepRoute = page(`${runPath(':id')}/step`, async ({ call, params, query }) => {
  const key = query.step || '1';
  const { run_id, steps: [step] = [], step_data: data } = await call(getRun, { run_id: params.id, step: key });
  const lead = step && (
    <>
      <Status status={step.status} /> {step.ms !== undefined && duration(step.ms)}
    </>
  );
  const back = (
    <a class="button" href={runPath(run_id)}>
      Back to the run
    </a>
  );
  return view(
    <Page title={step ? `Step ${step.number}: ${step.node_id}` : `Step ${key}`} lead={lead} actions={back}>
      {step?.error && (
        <Notice tone="bad">
          <Advice text={step.error} />
        </Notice>
      )}
      <Card title="Data it received">
        <pre>{data?.input}</pre>
      </Card>
      {data?.calls.map(({ request, reply }, index) => (
        <Card key={index} title={data.calls.length > 1 ? `Call ${index + 1}` : 'Call'}>
          <pre>{request}</pre>
          <h3>Reply</h3>
          <pre>{reply}</pre>
        </Card>
      ))}
      {data?.changed && (
        <Card title="Data it added or changed">
          <pre>{data.changed}</pre>
        </Card>
      )}
    </Page>,
  );
});
