import type { Effect, EffectReply, JsonObject } from '../engine/index.ts';

export interface RunStart {
  source: string;
  data: JsonObject;
  seed: string;
  /** For a dry run. Fixed at its start, so that a replay calls the same ones. */
  readOnlyTools?: string[];
}

/** All that a thread needs to replay a run. It unseals these itself, to spare the request thread. */
export interface Replay {
  runId: string;
  dryRun: boolean;
  key: Uint8Array;
  start: Uint8Array;
  journal: Map<string, Uint8Array>;
  /** The server's clock, in epoch milliseconds. */
  now: number;
}

export type StepStatus = 'running' | 'waiting' | 'succeeded' | 'failed';

export interface StepRecord {
  key: string;
  number: number;
  nodeId: string;
  status: StepStatus;
  started: number;
  ended: number | null;
  error: string | null;
}

export type NodeTallies = { nodeId: string; visits: number; status: StepStatus }[];

/** What has changed since the last report. */
export interface Progress {
  steps: StepRecord[];
  tallies: NodeTallies;
  stepCount: number;
  warnings: string[];
}

export type FromThread = { effect: Effect } | { progress: Progress } | 'begun';
/** `reply` is an `EffectReply` as the journal holds it, so that a run sees the same value live and replayed. */
export type ToThread = { key: string; reply: string } | 'stop';

export const asText = (reply: EffectReply): string => JSON.stringify(reply);

/** Step keys look like `3:each[7]/1:greet`, and an effect's key adds `#2`. */
export const branchOf = (step: string): string => step.slice(0, step.lastIndexOf('/') + 1);
