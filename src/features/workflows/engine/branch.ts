import type { Json, JsonObject } from './json.ts';
import type { RunState } from './run-state.ts';

/**
 * One sequential path through a run: the run itself, or one item of a map. All that a node remembers for later
 * nodes lives here, so the order in which parallel items happen to finish cannot change a replay.
 */
export class Branch {
  result: JsonObject | null = null;
  completed = false;
  /** A dry run has left a node out. */
  hasSkipped: boolean;
  /** Input schemas of tools and arguments of prompts that were looked up. */
  readonly descriptions: Map<string, unknown>;
  /** System prompts that model nodes saved in the data, and whether each began as the data's own. */
  readonly savedSystems: Map<string, { overrides: boolean }>;
  /** What model responses last wrote at each key, as JSON. */
  readonly responseFields: Map<string, string>;
  readonly nesting: number;
  private visits = 0;
  private latestData: JsonObject = {};
  private latestSnapshot?: JsonObject | null;

  constructor(
    readonly run: RunState,
    private readonly prefix = '',
    /** True inside a map whose failure the run survives. */
    readonly recoverable = false,
    parent?: Branch,
    /** Values of the top-level keys that nothing changes while this branch runs. */
    private readonly untouched?: Set<Json>,
  ) {
    this.descriptions = new Map(parent?.descriptions);
    this.savedSystems = new Map(parent?.savedSystems);
    this.responseFields = new Map(parent?.responseFields);
    this.hasSkipped = parent?.hasSkipped ?? false;
    this.nesting = parent ? parent.nesting + 1 : 0;
  }

  nextKey(nodeId: string): string {
    return `${this.prefix}${++this.visits}:${nodeId}`;
  }

  /** A copy of the value at a top-level key, for use within this branch. */
  copyValue(value: Json): Json {
    return this.untouched?.has(value) ? value : this.run.copy(value);
  }

  copy(data: JsonObject): JsonObject {
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, this.copyValue(value)]));
  }

  /** The data of the latest action. A reference is enough, because every write is followed by another action. */
  get latest(): JsonObject {
    return this.latestData;
  }

  set latest(data: JsonObject) {
    this.latestData = data;
    this.latestSnapshot = undefined;
  }

  /** Taken once, however many ancestors close on it. */
  snapshot(): JsonObject | null {
    this.latestSnapshot ??= this.run.snapshot(this.latestData);
    return this.latestSnapshot;
  }
}
