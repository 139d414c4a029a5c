import { AppError } from '../../../core/errors.ts';
import type { EffectValues, JsonObject, ModelRequest } from '../engine/index.ts';
import { outsideFailure } from './failures.ts';
import { limitedFetch } from './limited-fetch.ts';
import type { OutsideOptions } from './options.ts';
import { anthropic } from './providers/anthropic.ts';
import { cloudflare } from './providers/cloudflare.ts';
import { openai } from './providers/openai.ts';

const PROVIDERS = { anthropic, openai, cloudflare };

export async function callModel(
  request: ModelRequest,
  options: OutsideOptions,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<EffectValues['model']> {
  const provider = PROVIDERS[request.provider];
  const access = await options.modelAccess(request.provider);
  if (!access) throw new AppError('model_key_missing', `No API key is set for ${provider.name}.`);
  const servers = await Promise.all(
    request.servers.map((server) => options.resolveServer?.(server, provider.name) ?? server),
  );
  const { path, headers, body } = provider.request({ ...request, servers }, access);
  // Node 20 may collect the timer of an AbortSignal.timeout that only AbortSignal.any refers to.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(new DOMException('Timed out', 'TimeoutError')), timeoutMs);
  try {
    const response = await limitedFetch(options.fetch)((access.baseUrl ?? provider.baseUrl).replace(/\/$/, '') + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
      // A redirect would carry the key's header to another host.
      redirect: 'error',
      signal: signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`HTTP ${response.status}. ${reasonIn(text)}`);
    return provider.reply(JSON.parse(text) as JsonObject, request);
  } catch (error) {
    throw outsideFailure(error, provider.name, 'model_error', timeoutMs, [access.apiKey]);
  } finally {
    clearTimeout(timer);
  }
}

function reasonIn(body: string): string {
  try {
    const { error, errors } = JSON.parse(body);
    return String((error ?? errors[0]).message);
  } catch {
    return body.slice(0, 200);
  }
}
