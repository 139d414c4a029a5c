import { parse } from 'jsonc-parser';
import { AppError } from '../../../core/errors.ts';
import {
  checkWorkflow,
  formatProblem,
  type JsonObject,
  type OwnServer,
  type Provider,
  type Workflow,
} from '../engine/index.ts';
import { MODEL_PROVIDERS } from '../outside/providers/index.ts';
import { hideSecrets, restoreSecrets } from './hidden.ts';
import type { Picture } from './layout.ts';

interface Summary {
  slug: string;
  name: string;
  description: string | null;
  inputSchema: JsonObject | null;
  asksApproval: boolean;
}

/** What a workflow needs of the person before it can work. */
export interface Uses {
  serverUrls: string[];
  providers: Provider[];
  ownTools: string[];
}

function usesOf({ servers, works }: Workflow): Uses {
  const nodes = [...works.keys()];
  return {
    serverUrls: [...new Set(servers.map(({ url }) => url))],
    providers: (Object.keys(MODEL_PROVIDERS) as Provider[]).filter((type) =>
      nodes.some(({ ref }) => ref.type === type),
    ),
    ownTools: [...new Set(nodes.flatMap(({ ownTool }) => ownTool ?? []))],
  };
}

export interface Checked {
  errors: string[];
  warnings: string[];
  /** Absent when there are errors. */
  valid?: { summary: Summary; source: string; uses: Uses };
}

function summarise({ id, name, description, inputSchema, works }: Workflow): Summary {
  const asksApproval = [...works.keys()].some(({ ref }) => ref.type === 'approval');
  return { slug: id, name, description, inputSchema, asksApproval };
}

/** `previous` is the saved text whose credentials stand in for hidden ones. */
export async function check(given: {
  source: string;
  previous?: string;
  keepHidden?: boolean;
  server?: OwnServer;
}): Promise<Checked> {
  const { workflow, problems } = await checkWorkflow(given.source, given.server);
  const lines = (severity: string): string[] =>
    problems.filter((problem) => problem.severity === severity).map((problem) => formatProblem(problem));
  const found = { errors: lines('error'), warnings: lines('warning') };
  if (!workflow) return found;
  try {
    const source = given.keepHidden ? given.source : restoreSecrets(given.source, given.previous);
    return { ...found, valid: { summary: summarise(workflow), source, uses: usesOf(workflow) } };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { ...found, errors: [error.explain()] };
  }
}

export interface Outline {
  /** Without credentials, like `definition`. */
  text: string;
  definition: JsonObject;
  picture?: Picture;
}

/** What may be shown of a valid definition. */
export async function outline({ source, draw }: { source: string; draw: boolean }): Promise<Outline> {
  const text = hideSecrets(source);
  const definition = parse(text, [], { allowTrailingComma: true });
  return { text, definition, picture: draw ? (await import('./layout.ts')).layOut(definition) : undefined };
}
