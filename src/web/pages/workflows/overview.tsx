import type { VNode } from 'preact';
import {
  guideTree,
  listConnections,
  listRuns,
  listWorkflows,
  type WorkflowView,
  waitingApprovals,
  workflowPath,
} from '../../../features/workflows/index.ts';
import { Badge, Card, Empty, Item, List } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { Markdown } from '../../components/markdown.tsx';
import { view } from '../../reply.ts';
import { page } from '../../route.ts';
import { WaitingApprovals } from './approvals.tsx';
import { Examples } from './examples.tsx';
import { capitalised, RunList } from './parts.tsx';
import { triggersOf } from './triggers.tsx';

function Saved({ workflow }: { workflow: WorkflowView }): VNode {
  const detail = (
    <>
      <div>{workflow.description}</div>
      <strong>{triggersOf(workflow).join(' · ')}</strong>
    </>
  );
  return (
    <Item detail={detail} actions={workflow.paused && <Badge tone="warn">Paused</Badge>}>
      <a href={workflowPath(workflow.id)}>{workflow.name}</a>
    </Item>
  );
}

const overview = page('/workflows', async ({ call, ctx }) => {
  const { workflows } = await call(listWorkflows);
  const { runs } = await call(listRuns);
  const create = (
    <a class="button primary" href="/workflows/new">
      New workflow
    </a>
  );
  return view(
    <Page title="Workflows" lead="Work that happens while no chat is open." actions={create}>
      <WaitingApprovals approvals={await waitingApprovals(ctx)} />
      <Card title="Saved">
        {workflows.length === 0 && (
          <Empty title="No workflows yet">Ask your assistant to write one, or switch on an example.</Empty>
        )}
        <List>
          {workflows.map((workflow) => (
            <Saved key={workflow.id} workflow={workflow} />
          ))}
        </List>
      </Card>
      {runs.length > 0 && (
        <Card title="Latest runs" actions={<a href="/workflows/runs">All runs</a>}>
          <RunList runs={runs.slice(0, 8)} />
        </Card>
      )}
      <Examples savedIds={workflows.map(({ id }) => id)} connections={await listConnections(ctx)} />
    </Page>,
  );
});

const allRuns = page('/workflows/runs', async ({ call, query: { id = '', status = '', cursor } }) => {
  const { runs, next_cursor } = await call(listRuns, { id, status, cursor });
  const link = (changes: Record<string, string>): string =>
    `/workflows/runs?${new URLSearchParams({ id, status, ...changes })}`;
  return view(
    <Page title="Runs" lead={id ? <a href={workflowPath(id)}>{id}</a> : 'Those of the last 30 days.'}>
      <nav class="tabs" aria-label="Status">
        <ul>
          {['', 'running', 'waiting', 'succeeded', 'failed', 'cancelled'].map((each) => (
            <li key={each}>
              <a href={link({ status: each })} aria-current={each === status ? 'page' : undefined}>
                {capitalised(each) || 'All'}
              </a>
            </li>
          ))}
        </ul>
      </nav>
      <Card>
        {runs.length > 0 ? <RunList runs={runs} /> : <Empty title="No such runs" />}
        {next_cursor && <a href={link({ cursor: next_cursor })}>Older runs</a>}
      </Card>
    </Page>,
  );
});

const guide = page('/workflows/guide', async () => {
  const tree = await guideTree();
  return view(
    <Page title="Writing a workflow">
      <div class="card workflow-guide">
        <h2>The format</h2>
        <Markdown tree={tree} annotate={() => ({ flagged: false, links: null, notes: null })} />
      </div>
    </Page>,
  );
});

export const overviewRoutes = [overview, allRuns, guide];
