import type { EffectReply, EffectRequest, EffectValues, JsonObject, Perform } from '../engine/index.ts';
import { isEqual, read } from '../engine/json.ts';
import { HIDDEN, isSecretName, readableJson } from '../redact.ts';
import { branchOf, type Replay } from './messages.ts';
import { replay } from './replay.ts';

const SHOWN_CHARACTERS = 20_000;
const SHOWN_CALLS = 10;

/** Each value is JSON text, cut short when long. */
export interface StepData {
  input?: string;
  /** The top-level keys that differ in what the step passed on. */
  changed?: string;
  calls: { request: string; reply: string }[];
}

function show(value: unknown): string {
  const text = readableJson(value, (name, item) => (typeof item === 'string' && isSecretName(name) ? HIDDEN : item));
  const over = text.length - SHOWN_CHARACTERS;
  return over > 0 ? `${text.slice(0, SHOWN_CHARACTERS).toWellFormed()}\n… and ${over} more characters` : text;
}

/** Servers appear by id alone, since their URLs and headers may be secret. */
function showRequest(request: EffectRequest): string {
  if (request.kind === 'model') return show({ ...request, servers: request.servers.map(({ id }) => id) });
  return show(
    'server' in request && typeof request.server !== 'string' ? { ...request, server: request.server.id } : request,
  );
}

function showReply(reply: EffectReply): string {
  if (reply.status !== 'done') return show({ ...reply, advice: undefined });
  // A tool's text repeats its structured content, where secrets can be told by name.
  return show((reply.value as { structuredContent?: unknown } | null)?.structuredContent ?? reply.value);
}

/** Recomputes one step's data by replaying the journal up to it. Nothing is performed. */
export async function inspect({
  step: wanted,
  answers,
  ...run
}: Replay & { step: string; answers: Map<string, EffectValues['approval']> }): Promise<StepData> {
  const found: StepData = { calls: [] };
  const finished = new AbortController();
  let input: JsonObject | undefined;

  const watch =
    (perform: Perform): Perform =>
    async (effect) => {
      const reply = await perform(effect);
      const isCall = !/^(clock|sleep|describe_)/.test(effect.request.kind);
      if (effect.step === wanted && isCall && found.calls.length < SHOWN_CALLS) {
        found.calls.push({ request: showRequest(effect.request), reply: showReply(reply) });
      }
      return reply;
    };

  await replay(
    run,
    {
      signal: finished.signal,
      budgets: { timeMs: 15_000 },
      async perform({ key, request }): Promise<EffectReply> {
        const answer = answers.get(key);
        if (answer) return { status: 'done', value: answer };
        return request.kind === 'sleep' && request.until <= run.now
          ? { status: 'done', value: null }
          : { status: 'suspended' };
      },
      onAction(action, step) {
        if (finished.signal.aborted || !('node' in action) || branchOf(step) !== branchOf(wanted)) return;
        const data = 'data' in action ? action.data : null;
        if (!input) {
          if (step === wanted && data) input = data;
          if (input && action.action === 'node') finished.abort();
          return;
        }
        const before = input;
        const changes = Object.entries(data ?? {}).filter(([key, value]) => !isEqual(value, read(before, key)));
        if (changes.length > 0) found.changed = show(Object.fromEntries(changes));
        finished.abort();
      },
    },
    watch,
  );
  return { ...found, input: input && show(input) };
}
