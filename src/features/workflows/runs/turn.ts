import { setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { createContext } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { asAppError } from '../../../core/invoke.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import type { User } from '../../../core/users.ts';
import { runFailure } from '../engine/failure.ts';
import type { Effect } from '../engine/index.ts';
import type { Run } from '../schema.ts';
import type { FromThread, ToThread } from '../thread/messages.ts';
import { executeInThread } from '../threads.ts';
import { holdClaim } from './claim.ts';
import { Host, SUSPENDED } from './host.ts';
import { Journal, loadReplay } from './journal.ts';
import type { ProgressBuffer } from './progress.ts';
import { runTopic } from './queues.ts';
import type { Ending } from './settle.ts';
import type { ThreadSlot } from './thread-slots.ts';

const PROGRESS_MS = 500;
/** The engine's own limits end an evaluation long before this. It is for whatever they miss. */
const SILENCE_MS = 60_000;
/** How long calls in flight may take to finish when the server stops. */
const HANDOVER_MS = 5000;
/** A run may keep a thread that others want for this much waiting. */
const PATIENCE_MS = 1500;
/** A run that has computed for this long may have to give up its thread, and compute the same again later. */
const LENGTHY_MS = 1000;
/** A thread that stops by itself stays warm. One that spins cannot, and is killed. */
const KILL_MS = 500;
const HANDOVER = Symbol('handover');

/** Executes a claimed run until it ends, waits or must make way. Throws `ClaimLost`, or a fault worth retrying. */
export async function takeTurn(
  services: Services,
  run: Run,
  user: User,
  progress: ProgressBuffer,
  slot: ThreadSlot,
): Promise<Ending> {
  const turn = new AbortController();
  const { signal } = turn;
  const end = (reason: unknown): void => turn.abort(reason);
  const client = { id: `workflow:${run.workflowId ?? 'inline'}`, name: `Workflow: ${run.name}` };
  const ctx = createContext(
    services,
    { user, scopes: run.scopes, client, origin: run.origin ?? undefined },
    'workflow',
    {
      causes: run.causes,
      signal,
      requestId: run.id,
    },
  );
  const replay = await loadReplay(services, run);
  const host = new Host(ctx, run, new Journal(run, replay));
  const { port1: port, port2 } = new MessageChannel();
  const inFlight = new Map<string, Promise<void>>();
  const kill = new AbortController();
  let killing: NodeJS.Timeout | undefined;
  /** Counted in ticks, to which a suspended machine's pause adds only one. */
  let silentMs = 0;
  let firstHeardAt: number | undefined;
  let replayMs: number | undefined;
  let waitedMs = 0;
  let computedMs = 0;
  let isMakingWay = false;
  let hasThread = true;

  function perform(effect: Effect): void {
    const answered = host
      .perform(effect)
      .then((reply) => port.postMessage({ key: effect.key, reply } satisfies ToThread), end)
      .finally(() => inFlight.delete(effect.key));
    inFlight.set(effect.key, answered);
  }

  function hear(message: FromThread): void {
    const heardAt = performance.now();
    silentMs = 0;
    firstHeardAt ??= heardAt;
    if (message === 'begun') return;
    if ('effect' in message) replayMs ??= heardAt - firstHeardAt;
    if ('progress' in message) progress.add(message.progress);
    else if (!signal.aborted) perform(message.effect);
  }

  /** The thread is told that its calls have no answer yet. They finish here, and the next turn finds their replies. */
  function makeWayIfIdle(): void {
    if (isMakingWay || inFlight.size === 0) return;
    waitedMs += PROGRESS_MS;
    // Coming back costs a replay, which must not outweigh the wait.
    if (waitedMs < Math.max(PATIENCE_MS, replayMs ?? 0) || !slot.isWanted()) return;
    isMakingWay = true;
    host.endTurn();
    for (const key of inFlight.keys()) port.postMessage({ key, reply: SUSPENDED } satisfies ToThread);
  }

  /** With no call in flight, stopping the thread loses nothing that a replay cannot compute. */
  function makeWayIfLengthy(): void {
    if (isMakingWay || inFlight.size > 0 || firstHeardAt === undefined) return;
    computedMs += Math.min(PROGRESS_MS, performance.now() - firstHeardAt);
    if (computedMs >= LENGTHY_MS && !slot.mayComputeOn()) end(HANDOVER);
  }

  async function watch(): Promise<void> {
    while (await sleep(PROGRESS_MS, true, { signal }).catch(() => false)) {
      silentMs += PROGRESS_MS;
      if (hasThread && silentMs > SILENCE_MS)
        throw new AppError('time_budget', `A step computed for more than ${SILENCE_MS / 1000} s.`);
      makeWayIfIdle();
      makeWayIfLengthy();
      await inTransaction(services, (tx) => progress.save(tx));
    }
  }

  function handOver(): void {
    void Promise.race([Promise.all(inFlight.values()), sleep(HANDOVER_MS, null, { ref: false })]).then(() =>
      end(HANDOVER),
    );
  }

  function stopThread(): void {
    port.postMessage('stop' satisfies ToThread);
    killing = setTimeout(() => kill.abort(), KILL_MS);
  }

  port.on('message', hear);
  signal.addEventListener('abort', stopThread);
  const stopListening = services.signals.on(runTopic(run.id), () => void holdClaim(services, run).catch(end));
  services.lifetime.stopping.addEventListener('abort', handOver, { signal });
  if (services.lifetime.stopping.aborted) handOver();
  const watching = watch().catch(end);
  try {
    const outcome = await executeInThread(services, { ...replay, port: port2 }, kill.signal);
    if (outcome.status === 'cancelled') throw signal.reason;
    if (isMakingWay) {
      hasThread = false;
      await slot.stepAside();
      await Promise.all(inFlight.values());
      signal.throwIfAborted();
    }
    await host.journalled();
    if (isMakingWay) return { status: 'queued' };
    if (outcome.status === 'succeeded' || outcome.status === 'failed') return outcome;
    return host.hasYielded
      ? { status: 'queued' }
      : { status: 'waiting', wakeAt: host.wakeAt, unanswered: host.unanswered };
  } catch (thrown) {
    await host.journalled();
    // A fault in the thread would only recur, whereas one of the database may pass.
    const cause = signal.aborted ? signal.reason : asAppError(thrown, services.log, run.id);
    if (cause === HANDOVER) return { status: 'queued' };
    if (cause instanceof AppError) return { status: 'failed', error: runFailure(cause) };
    throw cause;
  } finally {
    signal.removeEventListener('abort', stopThread);
    clearTimeout(killing);
    turn.abort();
    stopListening();
    // The outcome comes by another channel, and can overtake the last report.
    for (let last = receiveMessageOnPort(port); last; last = receiveMessageOnPort(port)) hear(last.message);
    port.close();
    await watching;
    void host.close();
  }
}
