import type { VNode } from 'preact';
import {
  asWritten,
  checkDefinition,
  EXAMPLES,
  findWorkflow,
  outlineOf,
  type Picture,
  readExample,
  saveWorkflow,
  workflowDetails,
  workflowPath,
} from '../../../features/workflows/index.ts';
import { Card, Empty, Notice } from '../../components/blocks.tsx';
import { Button, Form, TextArea } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { usePage } from '../../page-state.ts';
import { redirect, view } from '../../reply.ts';
import { action, page } from '../../route.ts';
import { Graph } from './graph.tsx';
import { Advice } from './parts.tsx';

const BLANK = `{
  "id": "my-workflow",
  "name": "My workflow",
  "nodes": [
    {
      "id": "add",
      "type": "tool",
      "server_id": "minutehand",
      "tool_name": "add_task",
      "arguments": { "title": "'Water the plants'" },
      "edges": ["done"]
    },
    { "id": "done", "type": "result" }
  ]
}
`;

interface EditorProps {
  /** The workflow that was opened. Empty for a new one. */
  editing: string;
  text: string;
  picture?: Picture;
  problems?: { errors: string[]; warnings: string[] };
}

function Problems({ errors, warnings }: NonNullable<EditorProps['problems']>): VNode {
  const origin = usePage().config.PUBLIC_URL;
  return (
    <>
      {errors.length === 0 && <Notice tone="good">The workflow is valid. It is not saved yet.</Notice>}
      {[...errors, ...warnings].map((problem, index) => (
        <Notice key={problem} tone={index < errors.length ? 'bad' : 'warn'}>
          <span data-problem>
            <Advice text={problem} origin={origin} />
          </span>
        </Notice>
      ))}
    </>
  );
}

function Editor({ editing, text, picture, problems }: EditorProps): VNode {
  const lead = (
    <>
      Jotsu's workflow.json format, with comments allowed. <a href="/workflows/guide">Read the guide.</a>
    </>
  );
  return (
    <Page title={editing ? `Edit ${editing}` : 'New workflow'} lead={lead} scripts={['workflows-editor.js']} wide>
      {problems && <Problems {...problems} />}
      <div class="columns">
        <Card>
          <Form action="/workflows/save" hidden={{ editing }}>
            <TextArea
              name="text"
              label="Definition"
              value={text}
              rows={26}
              code
              required
              hint="A credential that reads [hidden] keeps its saved value."
            />
            <div class="row">
              <Button>Save</Button>
              <Button tone="plain" name="check" value="true">
                Check and draw
              </Button>
              <a class="button quiet" href={editing ? workflowPath(editing) : '/workflows'}>
                Cancel
              </a>
            </div>
          </Form>
        </Card>
        <Card title="Picture">
          {picture ? (
            <Graph picture={picture} />
          ) : (
            <Empty title="Nothing to draw">Mend the errors, and check again.</Empty>
          )}
        </Card>
      </div>
    </Page>
  );
}

const create = page('/workflows/new', async ({ ctx, query: { example = '' } }) => {
  const text = Object.hasOwn(EXAMPLES, example) ? await readExample(example as keyof typeof EXAMPLES) : BLANK;
  return view(<Editor editing="" text={text} picture={(await outlineOf(ctx, text, true)).picture} />);
});

const edit = page(`${workflowPath(':id')}/edit`, async ({ ctx, params, query }) => {
  const version = /^\d{1,9}$/.test(query.version ?? '') ? Number(query.version) : undefined;
  const { workflow, text, picture } = await workflowDetails(ctx, params.id as string, version);
  return view(<Editor editing={workflow.id} text={text} picture={picture} />);
});

const save = action('/workflows/save', async ({ call, ctx, form: { text = '', editing = '', check } }) => {
  const workflow = asWritten(text);
  const problems = await call(saveWorkflow, { workflow, validate_only: true });
  const id = (await checkDefinition(ctx, workflow, { saved: true })).valid?.summary.slug;
  if (id && id !== editing && (await findWorkflow(ctx, id)))
    problems.errors.push(`Another workflow has the id "${id}". Choose a new id, or edit that one.`);
  if (check || problems.errors.length > 0) {
    const picture = id ? (await outlineOf(ctx, text, true)).picture : undefined;
    return view(
      <Editor editing={editing} text={text} picture={picture} problems={problems} />,
      problems.errors.length > 0 ? 400 : 200,
    );
  }
  const { saved, warnings } = await call(saveWorkflow, { workflow });
  return redirect(workflowPath(id as string), [`Saved as version ${saved?.version}.`, ...warnings].join('\n'));
});

export const editorRoutes = [create, edit, save];
