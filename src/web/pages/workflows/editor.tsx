import type { VNode } from 'preact';
import { AppError } from '../../../core/errors.ts';
import {
  EXAMPLES,
  editWorkflow,
  findWorkflow,
  outlineOf,
  type Picture,
  readExample,
  workflowDetails,
  workflowPath,
} from '../../../features/workflows/index.ts';
import { Card, Copyable, Empty, Notice } from '../../components/blocks.tsx';
import { TextArea } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { type Reply, redirect, view } from '../../reply.ts';
import { action, page, type Visit } from '../../route.ts';
import { Graph } from './graph.tsx';
import { Advice, numberIn } from './parts.tsx';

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
  /** Its latest version at that time. */
  baseVersion: number;
  text: string;
  /** What happened to it meanwhile, and the text that it has now. */
  conflict?: { cause: string; otherText?: string };
  picture?: Picture;
  problems?: { errors: string[]; warnings: string[] };
}

function Problems({ errors, warnings }: NonNullable<EditorProps['problems']>): VNode {
  return (
    <>
      {errors.length === 0 && <Notice tone="good">The workflow is valid. It is not saved yet.</Notice>}
      {[...errors, ...warnings].map((problem, index) => (
        <Notice key={problem} tone={index < errors.length ? 'bad' : 'warn'}>
          <span data-problem>
            <Advice text={problem} />
          </span>
        </Notice>
      ))}
    </>
  );
}

function Editor({ editing, baseVersion, text, picture, problems, conflict }: EditorProps): VNode {
  const lead = (
    <>
      Jotsu's workflow.json format, with comments allowed. <a href="/workflows/guide">Read the guide.</a>
    </>
  );
  return (
    <Page title={editing ? `Edit ${editing}` : 'New workflow'} lead={lead} scripts={['workflows-editor.js']} wide>
      {problems && <Problems {...problems} />}
      {conflict && (
        <Notice tone="bad">
          {conflict.cause} Your text is not saved yet.{' '}
          {conflict.otherText
            ? 'Both texts are below. Keep what you want of each, and save again.'
            : 'Save again to keep your text as a new workflow.'}
        </Notice>
      )}
      <div class="columns">
        <Card>
          <Form action="/workflows/save" hidden={{ editing, base_version: baseVersion }}>
            <TextArea
              name="text"
              label="Definition"
              value={text}
              unsaved={Boolean(problems ?? conflict)}
              rows={26}
              code
              required
              hint={
                editing &&
                'Changing the id renames the workflow. A credential that reads [hidden] keeps its saved value.'
              }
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
        {conflict?.otherText ? (
          <Card title="Saved elsewhere meanwhile">
            <Copyable text={conflict.otherText} label="the other text" />
          </Card>
        ) : (
          <Card title="Picture">
            {picture ? (
              <Graph picture={picture} />
            ) : (
              <Empty title="Nothing to draw">Mend what is said above, and check again.</Empty>
            )}
          </Card>
        )}
      </div>
    </Page>
  );
}

const create = page('/workflows/new', async ({ ctx, query }) => {
  const example = EXAMPLES.find(({ id }) => id === query.example);
  const text = example ? await readExample(example) : BLANK;
  return view(<Editor editing="" baseVersion={0} text={text} picture={(await outlineOf(ctx, text, true)).picture} />);
});

const edit = page(`${workflowPath(':id')}/edit`, async ({ ctx, params, query }) => {
  const { workflow, text, picture } = await workflowDetails(ctx, params.id as string, numberIn(query.version));
  return view(<Editor editing={workflow.id} baseVersion={workflow.version} text={text} picture={picture} />);
});

async function showConflict({ ctx, form: { text = '', editing = '' } }: Visit, cause: string): Promise<Reply> {
  const other = (await findWorkflow(ctx, editing)) && (await workflowDetails(ctx, editing));
  const { id = '', version = 0 } = other?.workflow ?? {};
  return view(
    <Editor editing={id} baseVersion={version} text={text} conflict={{ cause, otherText: other?.text }} />,
    409,
  );
}

const save = action('/workflows/save', async (visit) => {
  const { text = '', editing = '', base_version, check } = visit.form;
  const outcome = await visit
    .call(editWorkflow, { text, editing, base_version, check_only: check })
    .catch((error: AppError) => {
      if (error.code === 'edit_conflict') return error;
      throw error;
    });
  if (outcome instanceof AppError) return showConflict(visit, outcome.message);
  const { saved, drawable, ...problems } = outcome;
  if (!saved) {
    const picture = drawable ? (await outlineOf(visit.ctx, text, true)).picture : undefined;
    const editor = { editing, baseVersion: numberIn(base_version) ?? 0, text, picture, problems };
    return view(<Editor {...editor} />, problems.errors.length > 0 ? 400 : 200);
  }
  const renamed = editing && editing !== saved.slug ? ` Its id is now ${saved.slug}.` : '';
  return redirect(workflowPath(saved.slug), `Saved as version ${saved.version}.${renamed}`);
});

export const editorRoutes = [create, edit, save];
