import { AppError } from '../../../core/errors.ts';
import type { EffectValues, ModelRequest } from '../engine/index.ts';
import { isObject } from '../engine/json.ts';
import { outsideFailure } from './failures.ts';
import { limitedFetch } from './limited-fetch.ts';
import type { OutsideOptions } from './options.ts';
import { MODEL_PROVIDERS } from './providers/index.ts';
import type { ModelAnswer } from './providers/provider.ts';

/** The clients also take headers from the environment, which on a server is the operator's. */
const SENT_HEADERS = /^(accept|content-type|user-agent|anthropic-(version|beta))$/;
const RAISE_LIMIT = 'If it ran out of tokens, raise "max_tokens".';

export async function callModel(
  request: ModelRequest,
  options: OutsideOptions,
  timeoutMs: number,
  stop?: AbortSignal,
): Promise<EffectValues['model']> {
  const provider = MODEL_PROVIDERS[request.provider];
  const access = await options.modelAccess(request.provider);
  const baseURL = access?.baseUrl ?? provider.baseUrl;
  if (!access || !baseURL) throw new AppError('model_key_missing', `No API key is set for ${provider.name}.`);
  const { apiKey } = access;
  const servers = await Promise.all(
    request.servers.map((server) => options.resolveServer?.(server, provider.name) ?? server),
  );
  const credential: [string, string] =
    request.provider === 'anthropic' ? ['x-api-key', apiKey] : ['authorization', `Bearer ${apiKey}`];

  // The clients reword what goes wrong on the way, and drop the body of an error that is not in their own format.
  let fault: unknown;
  const send: typeof fetch = async (url, init) => {
    try {
      const headers = [...new Headers(init?.headers)].filter(([name]) => SENT_HEADERS.test(name));
      // A redirect would carry the key's header to another host.
      const response = await limitedFetch(options.fetch)(url, {
        ...init,
        headers: apiKey ? [...headers, credential] : headers,
        redirect: 'error',
      });
      return Response.json(await readReply(response));
    } catch (error) {
      fault = error;
      throw error;
    }
  };
  // Node 20 may collect the timer of an AbortSignal.timeout that only AbortSignal.any refers to.
  const deadline = new AbortController();
  const { ask } = await provider.load();
  const timer = setTimeout(() => deadline.abort(new DOMException('Timed out', 'TimeoutError')), timeoutMs);
  try {
    const answer = await ask({
      request: { ...request, servers },
      access,
      client: {
        apiKey: apiKey || 'none',
        baseURL,
        fetch: send,
        timeout: timeoutMs + 1000,
        maxRetries: 0,
        logLevel: 'off',
      },
      signal: stop ? AbortSignal.any([stop, deadline.signal]) : deadline.signal,
    });
    return judge(answer, request);
  } catch (error) {
    throw outsideFailure(deadline.signal.reason ?? fault ?? error, provider.name, 'model_error', timeoutMs, [apiKey]);
  } finally {
    clearTimeout(timer);
  }
}

function judge({ raw, cutBy, refusal, ...answer }: ModelAnswer, { jsonSchema }: ModelRequest): EffectValues['model'] {
  if (refusal !== undefined) throw new Error(`The model refused. ${refusal}`.trim());
  const texts = answer.texts.filter((text) => text?.trim());
  const usage = { input_tokens: 0, output_tokens: 0, ...answer.usage };
  const fail = (what: string): AppError =>
    new AppError('model_error', `The model gave ${what}${cutBy ? `: it stopped with "${cutBy}"` : ''}.`, {
      fix: cutBy && RAISE_LIMIT,
    });
  if (texts.length === 0) throw fail('no text');
  if (!jsonSchema)
    return {
      raw,
      texts,
      usage,
      warning: cutBy && `the answer is cut short: the model stopped with "${cutBy}". ${RAISE_LIMIT}`,
    };
  if (cutBy) throw fail('no complete structured output');
  try {
    return { raw, texts: [], structured: JSON.parse(texts.join('')), usage };
  } catch {
    throw fail('text that is not JSON, where structured output was asked for');
  }
}

function objectIn(
  text: string,
): { error?: { message?: string } | string; errors?: { message?: string }[] } | undefined {
  try {
    const body = JSON.parse(text);
    return isObject(body) ? body : undefined;
  } catch {
    return undefined;
  }
}

/** Some gateways answer 200 with an error, or with their sign-in page. */
async function readReply(response: Response): Promise<object> {
  const text = await response.text();
  const body = objectIn(text);
  const error = body?.error ?? body?.errors?.[0];
  if (response.ok && body && !error) return body;
  const reason = typeof error === 'string' ? error : (error?.message ?? (body && text.slice(0, 200)));
  throw new Error(`HTTP ${response.status}. ${reason || `${text.slice(0, 200)} Check the base URL.`.trim()}`);
}
