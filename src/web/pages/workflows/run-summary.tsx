import type { VNode } from 'preact';
import { type RunDetails, refusalAmong, workflowPath } from '../../../features/workflows/index.ts';
import { Card, Item, List, Time } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { duration, Status, triggerLabel } from './parts.tsx';
import { STEPS_PER_PAGE } from './steps.tsx';

function Controls({ run, workflow, whyItCannotGoOn }: RunDetails): VNode | null {
  const control = (action: string, label: string, tone: 'primary' | 'plain' | 'danger'): VNode => (
    <ActionButton action="/workflows/control" hidden={{ run_id: run.id, action }} tone={tone}>
      {label}
    </ActionButton>
  );
  if (!run.finishedAt) return control('cancel', 'Cancel run', 'danger');
  if (whyItCannotGoOn || run.status === 'succeeded') return null;
  const goOn = run.status === 'failed' ? 'Retry from the failed step' : 'Go on from where it stopped';
  if (!workflow) return control('retry', goOn, 'primary');
  if (workflow.version === run.version) {
    return (
      <>
        {control('retry', goOn, 'primary')}
        {control('rerun', 'Run again from the first step', 'plain')}
      </>
    );
  }
  return (
    <>
      {control('rerun', `Run version ${workflow.version} on the same input`, 'primary')}
      {control('retry', `${goOn}, with version ${run.version}`, 'plain')}
    </>
  );
}

export function Answers({ answers }: Pick<RunDetails, 'answers'>): VNode | null {
  if (answers.length === 0) return null;
  return (
    <Card title="Approvals">
      <List>
        {answers.slice(-STEPS_PER_PAGE).map(({ key, title, outcome, answer }) => (
          <Item key={key} detail={answer.comment} actions={<Status status={outcome} />}>
            {title}
          </Item>
        ))}
      </List>
    </Card>
  );
}

export function Summary(details: RunDetails): VNode {
  const { run, workflow, approvals, answers } = details;
  const { step_count } = details.view;
  const withdrawn = run.error?.code === 'superseded' && 'withdrawn';
  return (
    <div class="row">
      <Status status={withdrawn || (run.status === 'succeeded' && refusalAmong(answers)) || run.status} />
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
        {workflow && (
          <>
            {' · '}
            <a href={`${workflowPath(workflow.slug)}?version=${run.version}`}>version {run.version}</a>
          </>
        )}
      </span>
      <Controls {...details} />
    </div>
  );
}
