import type { Json, JsonObject } from './json.ts';

export interface NodeRef {
  id: string;
  name: string;
  type: string;
}
interface WorkflowRef {
  id: string;
  name: string;
}
export interface Usage extends JsonObject {
  /** The id of the node's `node` action. */
  ref_id: string;
  model: string;
}
interface Cause {
  message: string;
  /** The error's stable code. */
  exc_type: string;
  /** Always empty: a trace shows no stack frames of the host. */
  traceback: Json[];
}

/** `data` is null when the run takes no snapshots. Snapshots share unchanged arrays, so do not modify them. */
export type ActionBody =
  | { action: 'workflow-start'; workflow: WorkflowRef; data: JsonObject | null }
  | ({ action: 'workflow-schema-error'; workflow: WorkflowRef } & Cause)
  | { action: 'node-start'; node: NodeRef; data: JsonObject | null }
  | {
      action: 'node';
      node: NodeRef;
      data: JsonObject | null;
      duration: number;
      start_id: string | null;
      usage: Usage[];
    }
  | ({ action: 'node-error'; node: NodeRef; usage: Usage[] } & Cause)
  | { action: 'workflow-end'; workflow: WorkflowRef; duration: number; result: JsonObject | null }
  | { action: 'workflow-failed'; workflow: WorkflowRef; duration: number; message: string; exc_type: string };

export type Action = ActionBody & { timestamp: number; id: string; run_id: string };
