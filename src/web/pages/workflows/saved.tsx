import {
  deleteWorkflow,
  listRuns,
  runPath,
  runWorkflow,
  takeOverWorkflow,
  workflowDetails,
  workflowPath,
} from '../../../features/workflows/index.ts';
import { Card, Empty, Item, List, Notice, Time } from '../../components/blocks.tsx';
import { TextArea } from '../../components/fields.tsx';
import { ActionButton, Button, Form } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page } from '../../route.ts';
import { Graph } from './graph.tsx';
import { Advice, numberIn, RunList, Warnings } from './parts.tsx';
import { Triggers } from './triggers.tsx';
import { EarlierVersion } from './version.tsx';
import { Webhook } from './webhook.tsx';

const show = page(workflowPath(':id'), async ({ call, ctx, params, query }) => {
  const details = await workflowDetails(ctx, params.id as string, numberIn(query.version));
  const { workflow, paused, picture, versions, needs, warnings, sampleInput } = details;
  const shown = numberIn(query.version) ?? workflow.version;
  if (shown !== workflow.version) return view(<EarlierVersion {...details} version={shown} />);
  const { id } = workflow;
  const sample = JSON.stringify(sampleInput);
  const { runs } = await call(listRuns, { id });
  const edit = (
    <a class="button" href={`${workflowPath(id)}/edit`}>
      Edit
    </a>
  );
  return view(
    <Page title={workflow.name} lead={workflow.description} actions={edit} wide>
      {paused && (
        <Notice tone="warn">
          <div class="row">
            <span class="grow">
              <strong>Paused.</strong> {paused} If you want it to go on, read it and make it your own.
            </span>
            <ActionButton action="/workflows/take-over" hidden={{ id, version: String(shown) }} tone="primary">
              Take it over
            </ActionButton>
          </div>
        </Notice>
      )}
      {workflow.skipped && <Notice tone="warn">{workflow.skipped}</Notice>}
      <Warnings warnings={warnings} />
      {needs.length > 0 && (
        <Card title="It still needs">
          <List>
            {needs.map((need) => (
              <Item key={need}>
                <Advice text={need} />
              </Item>
            ))}
          </List>
        </Card>
      )}
      <div class="columns">
        <div class="stack">
          <Card title={`Version ${workflow.version}`}>
            <Graph picture={picture} />
          </Card>
          <Card title="Runs" actions={runs.length > 0 && <a href={`/workflows/runs?id=${id}`}>All runs</a>}>
            {runs.length > 0 ? (
              <RunList runs={runs.slice(0, 5)} />
            ) : (
              <Empty title="No runs yet">Try a dry run: it only reads, and changes nothing.</Empty>
            )}
          </Card>
        </div>
        <div class="stack">
          <Card title="Run it">
            <Form action="/workflows/run" hidden={{ id }}>
              <TextArea
                name="data"
                label="Input, as a JSON object"
                hint={sample === '{}' ? 'It may stay empty.' : `Such as ${sample}`}
                rows={3}
                code
              />
              <div class="row">
                <Button>Run</Button>
                <Button tone="plain" name="dry_run" value="true">
                  Dry run
                </Button>
              </div>
            </Form>
          </Card>
          <Triggers {...details} />
          <Webhook {...details} />
          <Card>
            <details>
              <summary>Versions</summary>
              <List>
                {versions.map(({ version, savedBy, savedAt }) => (
                  <Item key={version} detail={`Saved by ${savedBy}`} actions={<Time at={savedAt} />}>
                    <a href={`${workflowPath(id)}?version=${version}`}>Version {version}</a>
                  </Item>
                ))}
              </List>
            </details>
            <details>
              <summary>Delete this workflow</summary>
              <div class="stack">
                <p class="muted">Its versions and triggers go for good, and its unfinished runs are cancelled.</p>
                <ActionButton action="/workflows/delete" hidden={{ id }} tone="danger">
                  Delete
                </ActionButton>
              </div>
            </details>
          </Card>
        </div>
      </div>
    </Page>,
  );
});

export const savedRoutes = [
  show,
  action('/workflows/run', async ({ call, form: { id, data, dry_run } }) => {
    // A quick run is then shown finished, even without scripts.
    const { run_id } = await call(runWorkflow, { id, data: data?.trim(), dry_run, wait_seconds: 1 });
    return redirect(runPath(run_id));
  }),
  action('/workflows/take-over', async ({ call, form: { id, version } }) =>
    redirect(workflowPath((await call(takeOverWorkflow, { id, version })).id), 'It is yours now, and runs again.'),
  ),
  action('/workflows/delete', async ({ call, form: { id } }) =>
    redirect('/workflows', `Deleted ${(await call(deleteWorkflow, { id })).deleted}.`),
  ),
];
