import type { AppError } from '../../../core/errors.ts';
import { explainToPerson } from '../engine/failure.ts';
import type { Action } from '../engine/index.ts';
import { LIMITS } from '../limits.ts';
import { storable } from '../redact.ts';
import { branchOf, type NodeTallies, type Progress, type StepRecord, type StepStatus } from './messages.ts';

const MAX_WARNINGS = 20;

/** Turns the engine's trace into one record a step. A step's time leaves out the steps that follow from it. */
export class StepLog {
  private readonly openByBranch = new Map<string, StepRecord>();
  private readonly changed = new Set<StepRecord>();
  private readonly tallies = new Map<string, NodeTallies[number]>();
  private readonly warnings: string[] = [];
  private readonly epoch: number;
  private count = 0;
  private lateRecords = 0;

  constructor(now: number) {
    this.epoch = now - performance.now();
  }

  hear(action: Action, key: string, error?: AppError): void {
    if (!('node' in action)) return;
    const branch = branchOf(key);
    if (action.action === 'node-error') {
      if (this.openByBranch.get(branch)?.key === key)
        this.close(branch, 'failed', storable(error ? explainToPerson(error) : action.message, 1000));
      return;
    }
    this.close(branch, 'succeeded');
    const isPassive = action.action === 'node' && action.start_id === null;
    if (action.action === 'node-start' || isPassive) this.open(branch, key, action.node.id);
    if (isPassive) this.close(branch, 'succeeded');
  }

  warn(message: string): void {
    if (this.warnings.length < MAX_WARNINGS) this.warnings.push(storable(message, 500));
  }

  suspend(): void {
    for (const step of this.openByBranch.values()) this.set(step, 'waiting');
  }

  report(): Progress {
    const steps = [...this.changed];
    this.changed.clear();
    return { steps, tallies: [...this.tallies.values()], stepCount: this.count, warnings: this.warnings };
  }

  private open(branch: string, key: string, nodeId: string): void {
    const started = this.epoch + performance.now();
    const step: StepRecord = {
      key,
      nodeId,
      number: ++this.count,
      status: 'running',
      started,
      ended: null,
      error: null,
    };
    const tally = this.tallies.get(nodeId) ?? { nodeId, visits: 0, status: 'running' };
    tally.visits++;
    this.tallies.set(nodeId, tally);
    this.openByBranch.set(branch, step);
    this.set(step, 'running');
  }

  private close(branch: string, status: StepStatus, error: string | null = null): void {
    const step = this.openByBranch.get(branch);
    if (!step) return;
    this.openByBranch.delete(branch);
    step.ended = this.epoch + performance.now();
    step.error = error;
    this.set(step, status);
  }

  private set(step: StepRecord, status: StepStatus): void {
    step.status = status;
    const tally = this.tallies.get(step.nodeId);
    if (tally && tally.status !== 'failed') tally.status = status;
    const listed =
      step.number <= LIMITS.stepsListed || (status === 'failed' && this.lateRecords++ < LIMITS.stepsListed);
    if (listed) this.changed.add(step);
  }
}
