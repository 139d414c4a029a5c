import { setImmediate } from 'node:timers/promises';
import type { AppError } from '../../../core/errors.ts';
import { DEFAULT_BUDGETS, Meter } from './budget.ts';
import type { RunOptions } from './contract.ts';
import { actionIds, newUlid } from './ids.ts';
import type { Json, JsonObject } from './json.ts';
import type { Plan } from './plan.ts';
import type { Action, ActionBody } from './trace.ts';
import { copyJson, JsonSizer, knownSize, offsetOf } from './values.ts';

/** Unwinds a run without failing any node. */
export class Interruption {
  constructor(readonly status: 'suspended' | 'cancelled') {}
}

/** Carries what the host threw past the handlers of node failures. */
export class HostFault {
  constructor(readonly cause: unknown) {}
}

export class NodeFailure {
  constructor(
    readonly error: AppError,
    readonly nodeId?: string,
    readonly step?: string,
  ) {}
}

const SLICE_MS = 20;

/** What all the branches of one run share. */
export class RunState {
  readonly id: string;
  readonly seed: string;
  readonly meter: Meter;
  readonly nextId: () => string;
  readonly waitingOn: string[] = [];
  mocks: JsonObject = {};
  /** A run's Python functions take turns, so that a wide map does not start a process for each item. */
  pythonTurn: Promise<unknown> = Promise.resolve();
  private sliceEnd = performance.now() + SLICE_MS;
  private bytesSinceCheck = 0;
  private readonly warned = new Set<string>();

  constructor(
    readonly plan: Plan,
    readonly options: RunOptions,
  ) {
    this.id = options.runId ?? newUlid();
    this.seed = options.seed ?? newUlid();
    this.meter = new Meter({ ...DEFAULT_BUDGETS, ...options.budgets });
    this.nextId = actionIds(this.id);
  }

  emit(body: ActionBody, step = '', id = this.nextId(), error?: AppError): void {
    const { onAction } = this.options;
    if (!onAction) return;
    const action = { action: body.action, timestamp: Date.now() / 1000, id, run_id: this.id };
    this.meter.pause();
    try {
      onAction(Object.assign(action, body) as Action, step, error);
    } catch (thrown) {
      throw new HostFault(thrown);
    } finally {
      this.meter.resume();
    }
  }

  warn(message: string): void {
    if (this.warned.has(message)) return;
    this.warned.add(message);
    this.options.onWarning?.(message);
  }

  /** For a value that is in the data already, or came from outside. */
  copy<T extends Json>(value: T): T {
    return copyJson(value, this.plan.sharing !== 'nothing');
  }

  /**
   * For the result of an expression, whose new arrays may hold objects that are still being written to. `isGathering`
   * says that the same transform step stored `previous`, and so has copied its items already.
   */
  admitCopy(found: unknown, depth: number, previous: Json | undefined, isGathering: boolean): Json {
    const { sharing } = this.plan;
    const isOldArray = Array.isArray(found) && knownSize(found) !== undefined;
    const value = this.admit(found, depth, previous);
    if (sharing === 'everything' || (sharing === 'arrays' && isOldArray)) return value;
    if (!Array.isArray(value) || !Array.isArray(previous)) return copyJson(value);
    const start = isGathering || sharing === 'arrays' ? offsetOf(previous, value) : undefined;
    if (start === undefined) return copyJson(value);
    const grown = copyJson(value.slice(0, start)).concat(previous, copyJson(value.slice(start + previous.length)));
    return this.admit(grown, depth, previous);
  }

  snapshot(data: JsonObject): JsonObject | null {
    return this.options.onAction && this.options.snapshots !== false ? this.copy(data) : null;
  }

  /** Every new value enters the run's data through here. */
  admit(value: unknown, depth = 0, previous?: Json): Json {
    const sizer = new JsonSizer(this.meter.budgets.dataBytes);
    const admitted = sizer.visit(value, depth, previous);
    this.bytesSinceCheck += sizer.size;
    return admitted;
  }

  /** Measures the data as a whole, but only once enough has been admitted to matter. */
  checkTotalSize(data: JsonObject): void {
    const { dataBytes } = this.meter.budgets;
    if (this.bytesSinceCheck < dataBytes / 8) return;
    this.bytesSinceCheck = 0;
    new JsonSizer(dataBytes).visit(data);
  }

  throwIfCancelled(): void {
    if (this.options.signal?.aborted) throw new Interruption('cancelled');
  }

  /** Lets the event loop turn now and then, so that a cancellation and other runs get through. */
  breathe(): Promise<void> | undefined {
    this.throwIfCancelled();
    if (performance.now() < this.sliceEnd) return undefined;
    this.meter.checkTimeAndMemory();
    return this.meter.waitFor(this.options.drain?.() ?? setImmediate()).then(() => {
      this.sliceEnd = performance.now() + SLICE_MS;
    });
  }
}
