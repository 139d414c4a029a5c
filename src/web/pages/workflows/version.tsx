import type { VNode } from 'preact';
import { type WorkflowDetails, workflowPath } from '../../../features/workflows/index.ts';
import { Card, Copyable } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { Graph } from './graph.tsx';

export function EarlierVersion({ workflow, version, text, picture }: WorkflowDetails & { version: number }): VNode {
  const path = workflowPath(workflow.id);
  const edit = (
    <a class="button" href={`${path}/edit?version=${version}`}>
      Edit from this version
    </a>
  );
  return (
    <Page
      title={`${workflow.name}, version ${version}`}
      lead={<a href={path}>Go to the latest version</a>}
      actions={edit}
      wide
    >
      <div class="columns">
        <Card title="Picture">
          <Graph picture={picture} />
        </Card>
        <Card title="Definition">
          <Copyable text={text} label="definition" />
        </Card>
      </div>
    </Page>
  );
}
