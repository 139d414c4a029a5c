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

/** Asks the server at `PUBLIC_URL`, through whatever stands in front of it. */
export async function checkAddress({ PUBLIC_URL }: Config): Promise<Finding[]> {
  let response: Response;
  try {
    response = await fetch(PUBLIC_URL + ARRIVAL_PATH, {
      headers: { 'x-forwarded-for': CLAIMED_ADDRESS },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  } catch (error) {
    const { cause, name } = error as { cause?: NodeJS.ErrnoException; name: string };
    const silent = `${PUBLIC_URL} does not answer (${cause?.code ?? name}).`;
    return isLocal(PUBLIC_URL)
      ? [note(`${silent} Start the server, and run this again to check the rest.`)]
      : [mend(`${silent} Check that the server and its proxy run, and the name's DNS record and certificate.`)];
  }
  const body = await response.json().catch(() => undefined);
  const { data } = arrival.safeParse(body);
  if (Object(body).error === 'unknown_host')
    return [
      mend(`The server refuses the Host that it is sent. Give it this PUBLIC_URL, and have the proxy pass Host on.`),
    ];
  if (!data)
    return [
      mend(`${PUBLIC_URL} answers ${response.status}, and not as Minutehand. Have the proxy pass every path on.`),
    ];
  return [
    data.publicUrl === PUBLIC_URL
      ? ok(`${PUBLIC_URL} answers.`)
      : mend(`The server at ${PUBLIC_URL} calls itself ${data.publicUrl}. Restart it with this PUBLIC_URL.`),
    judgeProxies(PUBLIC_URL, data),
  ];
}
