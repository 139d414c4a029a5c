import { AppError } from '../../../../core/errors.ts';
import type { OwnServer, Problem } from '../contract.ts';
import { OWN_SERVER_ID } from '../effects.ts';
import { type WorkflowDefinition, workflowSchema } from '../format/schema.ts';
import { formatProblem, Source } from '../format/source.ts';
import type { JsonObject } from '../json.ts';
import { type FileFacts, NodeCompiler, toServer } from '../nodes/compiler.ts';
import type { Workflow } from '../workflow.ts';
import { suppliersIn } from './data-keys.ts';
import { compileGraph, warnOfIdleCalls } from './graph.ts';

/** Validates and compiles a workflow, given as text or as parsed JSON. `workflow` is absent if a problem is an error. */
export async function checkWorkflow(
  input: string | object,
  server?: OwnServer,
): Promise<{ workflow?: Workflow; problems: Problem[] }> {
  const source = new Source(input);
  const { value, problems } = source;
  if (source.hasErrors || !source.conforms(workflowSchema, value, [])) return { problems };

  const definition = value as WorkflowDefinition;
  const file: FileFacts = {
    declaredServers: declaredServers(source, definition),
    nodeServers: [],
    works: new Map(),
    server,
    supplierOf: server?.isSaving ? suppliersIn(definition) : undefined,
  };
  const graph = await compileGraph(source, definition, file);
  if (server?.isSaving) warnOfIdleCalls(source, graph);
  const inputSchema = (definition.event?.json_schema ?? null) as JsonObject | null;
  const checkInput = await new NodeCompiler(source, ['event'], file).field(['json_schema'], async () =>
    inputSchema ? (await import('../language/json-schema.ts')).compileSchema(inputSchema) : undefined,
  );
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  if (source.hasErrors) return { problems };

  const workflow: Workflow = {
    id: definition.id,
    name: definition.name ?? definition.id,
    description: definition.description ?? null,
    inputSchema,
    definition: value as JsonObject,
    servers: [...file.declaredServers.values(), ...file.nodeServers],
    warnings: problems.map((problem) => formatProblem(problem)),
    works: file.works,
    checkInput,
    plan: { ...graph, defaults: (definition.data ?? {}) as JsonObject },
  };
  return { workflow, problems };
}

/** Like `checkWorkflow`, but throws the errors. */
export async function loadWorkflow(input: string | object): Promise<Workflow> {
  const { workflow, problems } = await checkWorkflow(input);
  if (workflow) return workflow;
  const errors = problems.filter(({ severity }) => severity === 'error').map((problem) => formatProblem(problem));
  throw new AppError('invalid_workflow', `The workflow is not valid.\n${errors.join('\n')}`);
}

function declaredServers(source: Source, definition: WorkflowDefinition): FileFacts['declaredServers'] {
  const servers: FileFacts['declaredServers'] = new Map();
  definition.servers?.forEach((server, index) => {
    const at = ['servers', index, 'id'];
    if (servers.has(server.id)) source.error(at, `Duplicate id: another server is already called "${server.id}".`);
    if (server.id === OWN_SERVER_ID) source.warn(at, "This id hides Minutehand's own tools from the workflow.");
    servers.set(server.id, toServer(server));
  });
  return servers;
}
