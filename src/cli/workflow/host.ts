import { existsSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { AppError } from '../../core/errors.ts';
import type { EffectReply, EffectRequest, Perform, Provider } from '../../features/workflows/engine/index.ts';
import {
  createOutside,
  MODEL_PROVIDERS,
  type ModelAccess,
  type Outside,
} from '../../features/workflows/outside/index.ts';
import { LONGEST_WAITS } from '../../platform/outbound/waits.ts';
import { askYesOrNo } from './ask.ts';
import type { LogOptions, WorkflowLog } from './log.ts';
import type { SignInOptions, SignIns } from './sign-ins.ts';

export type HostOptions = LogOptions & SignInOptions;

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** On the command line a workflow acts as the person who runs it, so it may reach whatever they can. */
export function localOutside(options: HostOptions): Outside {
  if (existsSync('.env') && statSync('.env').isFile()) process.loadEnvFile('.env');
  let signIns: Promise<SignIns> | undefined;
  const loaded = (): Promise<SignIns> => {
    signIns ??= import('./sign-ins.ts').then(({ SignIns }) => new SignIns(options));
    return signIns;
  };
  let agent: Promise<unknown> | undefined;
  return createOutside({
    async fetch(input, init) {
      agent ??= import('undici').then(({ Agent }) => new Agent(LONGEST_WAITS));
      return fetch(input, { ...init, dispatcher: (await agent) as RequestInit['dispatcher'] });
    },
    modelAccess,
    authFor: async (server) => (await loaded()).providerFor(server),
    signIn: async (server) => (await loaded()).signIn(server),
  });
}

function modelAccess(provider: Provider): ModelAccess {
  const required = (name: string): string => {
    const value = process.env[name];
    if (value) return value;
    throw new AppError('model_key_missing', `${name} is not set.`, { fix: 'Set it in the environment or in .env.' });
  };
  const { baseUrl, keyVariable } = MODEL_PROVIDERS[provider];
  const urlVariable = `${provider.toUpperCase()}_BASE_URL`;
  return {
    apiKey: baseUrl ? required(keyVariable) : (process.env[keyVariable] ?? ''),
    accountId: provider === 'cloudflare' ? required('CLOUDFLARE_ACCOUNT_ID') : undefined,
    baseUrl: baseUrl ? process.env[urlVariable] || undefined : required(urlVariable),
  };
}

export function localPerform(outside: Outside, log: WorkflowLog): Perform {
  let terminal: Promise<unknown> = Promise.resolve();
  return async (effect, signal) => {
    const { request } = effect;
    log(request.kind === 'clock' ? 'DEBUG' : 'INFO', `Node "${effect.nodeId}": ${request.kind}`);
    switch (request.kind) {
      case 'clock':
        return { status: 'done', value: Date.now() };
      case 'sleep':
        while (Date.now() < request.until)
          await sleep(Math.min(request.until - Date.now(), LONGEST_TIMER_MS), null, { signal });
        return { status: 'done', value: null };
      case 'approval': {
        // The items of a map ask one at a time.
        const reply = terminal.then(() => approve(request));
        terminal = reply;
        return reply;
      }
      default:
        return outside.perform(effect, signal);
    }
  };
}

async function approve({
  title,
  message,
  expiresAt,
}: Extract<EffectRequest, { kind: 'approval' }>): Promise<EffectReply> {
  if (!process.stdin.isTTY) {
    const advice = 'An approval needs a person at a terminal. Run the workflow on a server, or mock this node.';
    return { status: 'failed', code: 'needs_person', message: advice };
  }
  const expiry =
    expiresAt === undefined
      ? undefined
      : AbortSignal.timeout(Math.min(Math.max(expiresAt - Date.now(), 0), LONGEST_TIMER_MS));
  // The message holds the run's data, whose control characters could redraw the question.
  const question = `${title}\n${message}\nApprove?`.replace(/[^\P{Cc}\n\t]/gu, ' ');
  const approved = await askYesOrNo(question, expiry);
  return { status: 'done', value: { approved: approved === true, expired: approved === undefined && expiry?.aborted } };
}
