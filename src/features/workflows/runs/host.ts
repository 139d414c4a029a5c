import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { inTransaction } from '../../../core/services.ts';
import { openReach, type Reach } from '../connections/reach.ts';
import { OWN_SERVER_ID } from '../engine/effects.ts';
import { failedReply } from '../engine/failure.ts';
import type { Effect, EffectValue, McpRequest } from '../engine/index.ts';
import { LIMITS } from '../limits.ts';
import type { Run } from '../schema.ts';
import { asText } from '../thread/messages.ts';
import { askPerson } from './approvals.ts';
import { holdClaim } from './claim.ts';
import type { Journal } from './journal.ts';
import { onlyReads, serveOwn } from './own-tools.ts';

/** A shorter sleep costs less than suspending and replaying. */
const SHORT_SLEEP_MS = 1000;
/** A later time has no ISO form that Postgres reads. */
const LAST_DATE = Date.UTC(9999, 0);
export const SUSPENDED = asText({ status: 'suspended' });

const done = (value: EffectValue): string => asText({ status: 'done', value });

function failed(error: unknown): string {
  if (!(error instanceof AppError)) throw error;
  return asText(failedReply(error));
}

/** Performs the effects of one turn of a run, and journals their replies. */
export class Host {
  /** The earliest time at which something that the run waits for falls due. */
  wakeAt?: number;
  readonly unanswered: string[] = [];
  /** An effect was put off only because the turn is over. */
  hasYielded = false;
  private turnEnd?: number;
  private reach?: Reach;
  private writes: Promise<unknown> = Promise.resolve();
  /** However wide a map is, a run uses one database connection at a time. */
  private readonly inOrder = pLimit(1);

  constructor(
    private readonly ctx: Context,
    private readonly run: Run,
    private readonly journal: Journal,
  ) {}

  /** Resolves to the reply as JSON. A rejection ends the turn. */
  async perform(effect: Effect): Promise<string> {
    const { ctx, run } = this;
    const { key, request } = effect;
    await this.journalled();
    if (request.kind === 'sleep' && request.until <= ctx.clock.now().getTime()) return done(null);
    // Counted from the first new effect, so that a long replay still makes progress.
    this.turnEnd ??= performance.now() + LIMITS.turnMs;
    if (ctx.lifetime.stopping.aborted || performance.now() > this.turnEnd) {
      this.hasYielded = true;
      return SUSPENDED;
    }
    this.journal.assertRoom();
    if (request.kind === 'clock') return this.record(key, done(ctx.clock.now().getTime()));
    if (run.dryRun && !onlyReads(ctx, request)) throw new Error('A dry run asked for an effect');
    if (request.kind === 'sleep') return this.sleepUntil(request.until);
    if (request.kind === 'approval') {
      const answer = await this.inOrder(() => askPerson(ctx, run, key, request));
      if (answer) return this.record(key, done(answer));
      this.unanswered.push(key);
      return this.suspend(request.expiresAt);
    }
    if (request.kind !== 'model' && request.server === OWN_SERVER_ID) return this.performOwn(key, request);
    this.reach ??= openReach(ctx);
    await this.inOrder(() => holdClaim(ctx, run));
    return this.record(key, await this.reach.perform(effect));
  }

  /** Calls in flight go on, and every later effect is put off. */
  endTurn(): void {
    this.turnEnd = 0;
  }

  /** Nothing may take effect, and no turn may end, before every reply given so far is committed. */
  async journalled(): Promise<void> {
    await this.writes;
  }

  async close(): Promise<void> {
    await this.reach?.close();
  }

  private async performOwn(key: string, request: McpRequest): Promise<string> {
    const { ctx } = this;
    const operation = request.kind === 'call_tool' ? ctx.catalog.findOperation(request.name) : undefined;
    const writes = operation !== undefined && operation.effect !== 'read';
    try {
      if (writes && !operation.openWorld) {
        // The write and its journal row commit together or not at all, which makes it happen exactly once.
        return await this.inOrder(() =>
          inTransaction(ctx, async (tx) => this.journal.record(tx, key, done(await serveOwn(tx, request)), true)),
        );
      }
      if (writes) await this.inOrder(() => holdClaim(ctx, this.run));
      return this.record(key, done(await serveOwn(ctx, request)), writes);
    } catch (error) {
      return this.record(key, failed(error));
    }
  }

  private async sleepUntil(until: number): Promise<string> {
    const remaining = until - this.ctx.clock.now().getTime();
    if (remaining > SHORT_SLEEP_MS) return this.suspend(until);
    await sleep(Math.max(remaining, 0) + 1, undefined, { signal: this.ctx.signal });
    return done(null);
  }

  private suspend(until?: number): string {
    if (until !== undefined) this.wakeAt = Math.min(until, this.wakeAt ?? LAST_DATE);
    return SUSPENDED;
  }

  /** The thread computes its way to the next effect while the row commits. */
  private record(key: string, reply: string, wrote = false): string {
    // A call that the end of the turn broke off has no reply, and must be made again.
    this.ctx.signal.throwIfAborted();
    const earlier = this.writes;
    const written = this.inOrder(() => this.journal.record(this.ctx, key, reply, wrote));
    this.writes = written.then(() => earlier);
    // `journalled` reports the failure.
    this.writes.catch(() => {});
    return reply;
  }
}
