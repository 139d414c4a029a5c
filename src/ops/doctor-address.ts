import { once } from 'node:events';
import { createServer } from 'node:net';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import type { Services } from '../core/services.ts';
import type { Config } from '../platform/config.ts';
import { type Finding, isLocal, mend, note, ok } from './doctor-checks.ts';

export const ARRIVAL_PATH = '/.well-known/minutehand-arrival';
/** Sent as `X-Forwarded-For`, as anyone could. It is reserved for documentation, and nothing connects to it. */
const CLAIMED_ADDRESS = '192.0.2.1';
const TIMEOUT_MS = 10_000;

const arrival = z.object({ publicUrl: z.string(), proxies: z.number(), trusted: z.number() });

/** Tells the caller how its own request arrived, and no address. */
export function serveArrival({ config }: Services): RequestHandler {
  return (req, res) => {
    const hops = String(req.headers['x-forwarded-for'] ?? '').split(/[\s,]+/);
    const proxies = hops.filter((hop) => hop && hop !== CLAIMED_ADDRESS).length;
    const answer: z.infer<typeof arrival> = { publicUrl: config.PUBLIC_URL, proxies, trusted: config.TRUST_PROXY };
    res.set('cache-control', 'no-store').json(answer);
  };
}

function judgeProxies(PUBLIC_URL: string, { proxies, trusted }: z.infer<typeof arrival>): Finding {
  // The server itself speaks no TLS.
  if (proxies === 0 && PUBLIC_URL.startsWith('https:'))
    return mend("The proxy adds no visitor's address. Have it set X-Forwarded-For, and set TRUST_PROXY=1.");
  if (proxies === trusted) return ok(`TRUST_PROXY=${trusted} matches the proxies in front.`);
  const harm =
    proxies > trusted ? 'all visitors share one limit on signing in' : 'a visitor can claim any address they like';
  return mend(`TRUST_PROXY is ${trusted}, so ${harm}. Set it to ${proxies}, the number of proxies in front.`);
}

/** Listens on a spare port for a moment, since the server may be using its own. */
export async function checkHost({ HOST }: Config): Promise<Finding[]> {
  const server = createServer();
  try {
    await once(server.listen(0, HOST), 'listening');
    server.close();
    return [];
  } catch {
    return [mend(`HOST is ${HOST}, which is no address of this machine. Use 127.0.0.1, or 0.0.0.0 for all of them.`)];
  }
}

function explainSilence(PUBLIC_URL: string, reason: string): Finding {
  if (/CERT|SELF_SIGNED|UNABLE_TO_/.test(reason))
    return mend(`${PUBLIC_URL} has a certificate that clients will refuse (${reason}). Give the proxy a valid one.`);
  if (reason.startsWith('ERR_SSL'))
    return mend(`${PUBLIC_URL} does not speak HTTPS, and the server itself never does. Put an HTTPS proxy in front.`);
  const silent = `${PUBLIC_URL} does not answer (${reason}).`;
  return isLocal(PUBLIC_URL)
    ? note(`${silent} Start the server, and run this again to check the rest.`)
    : mend(`${silent} Check that the server and its proxy run, and the name's DNS record.`);
}

function adviceOnStranger({ PUBLIC_URL, HOST, PORT }: Config, { status, headers }: Response): string {
  if (isLocal(PUBLIC_URL) && new URL(PUBLIC_URL).port === String(PORT))
    return 'Another program has that port. Stop it, or choose another PORT.';
  if (status >= 502 && status <= 504) return `Start the server, and have the proxy pass requests to ${HOST}:${PORT}.`;
  const elsewhere = URL.parse(headers.get('location') ?? '')?.origin;
  if (elsewhere && elsewhere !== PUBLIC_URL)
    return `It leads to ${elsewhere}. Make that the PUBLIC_URL, or have the proxy pass every path on.`;
  return 'Have the proxy pass every path on.';
}

/** Asks the server at `PUBLIC_URL`, through whatever stands in front of it. */
export async function checkAddress(config: Config): Promise<Finding[]> {
  const { PUBLIC_URL } = config;
  let response: Response;
  try {
    response = await fetch(PUBLIC_URL + ARRIVAL_PATH, {
      headers: { 'x-forwarded-for': CLAIMED_ADDRESS },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  } catch (error) {
    const { cause, name } = error as { cause?: NodeJS.ErrnoException; name: string };
    return [explainSilence(PUBLIC_URL, cause?.code ?? name)];
  }
  const body = await response.json().catch(() => undefined);
  const { data } = arrival.safeParse(body);
  if (Object(body).error === 'unknown_host')
    return [
      mend(`The server refuses the Host that it is sent. Give it this PUBLIC_URL, and have the proxy pass Host on.`),
    ];
  if (!data)
    return [
      mend(`${PUBLIC_URL} answers ${response.status}, and not as Minutehand. ${adviceOnStranger(config, response)}`),
    ];
  return [
    data.publicUrl === PUBLIC_URL
      ? ok(`${PUBLIC_URL} answers.`)
      : mend(`The server at ${PUBLIC_URL} calls itself ${data.publicUrl}. Restart it with this PUBLIC_URL.`),
    judgeProxies(PUBLIC_URL, data),
  ];
}
