import type { ErrorCode } from '../../../core/error-codes.ts';
import type { AppError } from '../../../core/errors.ts';
import type { Perform } from './effects.ts';
import type { JsonObject } from './json.ts';
import type { Action } from './trace.ts';

export interface Budgets {
  /** Node visits in a run. */
  steps: number;
  /** Nodes open at once, which each turn of a cycle adds to. */
  depth: number;
  /** Computing time of a run. Waiting for an effect does not count. */
  timeMs: number;
  /** Computing time of one expression, script, function, template or schema check. */
  evaluationMs: number;
  /** Growth of the JavaScript heap during a run. */
  memoryBytes: number;
  /** One value, or the data as a whole, measured roughly as JSON text. */
  dataBytes: number;
}

export interface RunOptions {
  perform: Perform;
  /** The caller's input. */
  data?: JsonObject | null;
  /** Shown as `run_id`; action ids derive from it. Default: a new ULID. */
  runId?: string;
  /** Every random value derives from this and the step key, so a replay needs the same seed. Default: random. */
  seed?: string;
  /** Asks only for the clock. Nodes with an effect and no mock pass their data on unchanged, with a warning. */
  dryRun?: boolean;
  /** The host's own tools that even a dry run calls, since they only read. */
  readOnlyTools?: string[];
  /** `step` is the visit's key, the same on every replay; it is empty for the workflow's own actions. */
  onAction?: (action: Action, step: string, error?: AppError) => void;
  /** False leaves the `data` of actions null, which makes a step's cost independent of the data's size. */
  snapshots?: boolean;
  onWarning?: (message: string) => void;
  /** Awaited whenever the run pauses between steps; lets a slow reader of the trace hold the run back. */
  drain?: () => Promise<unknown> | undefined;
  signal?: AbortSignal;
  budgets?: Partial<Budgets>;
}

export interface RunFailure {
  code: ErrorCode;
  message: string;
  /** Where a page words the way out differently. */
  forPerson?: string;
  nodeId?: string;
  /** The visit that failed. To retry from there, replay without the replies whose `step` this is. */
  step?: string;
}

export type RunOutcome =
  | { status: 'succeeded'; result: JsonObject | null }
  | { status: 'failed'; error: RunFailure }
  /** `waitingOn` holds the keys of the effects that were answered with `suspended`. */
  | { status: 'suspended'; waitingOn: string[] }
  | { status: 'cancelled' };

export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  /** Such as `nodes[2].edges[0]`. */
  path: string;
  nodeId?: string;
  /** From 1. Present when the workflow was given as text. */
  line?: number;
  column?: number;
}

/** The host's own tools by name, against which a workflow's calls are checked. Text says why one cannot be called. */
export type OwnTools = Record<
  string,
  { arguments: Record<string, { choices?: string[] }>; required: string[] } | string
>;

/** The server that a workflow is checked for. */
export interface OwnServer {
  tools: OwnTools;
  /** The URIs that a workflow can read. */
  resources: string[];
  /** Otherwise the workflow is about to run, and its input or mocks may hold anything. */
  isSaving: boolean;
}
