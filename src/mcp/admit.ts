import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { verifyBearer } from '../auth/bearer.ts';
import { originAsDialled } from '../auth/resource.ts';
import { AppError } from '../core/errors.ts';
import { assertModestJson } from '../core/json-size.ts';
import { rateLimited, requestLimiter } from '../core/request-limit.ts';
import { ALL_SCOPES, type Scope } from '../core/scopes.ts';
import { perApp, type Services } from '../core/services.ts';
import { readBody } from '../platform/body.ts';
import { type Exchange, sendRpcError } from './exchange.ts';
import { buildListing, type Listing } from './listing.ts';

const MAX_BODY_BYTES = 8 * 1024 * 1024;

const NOT_JSON = Symbol();
const utf8 = new TextDecoder('utf-8', { fatal: true });

const listings = perApp(() => new LRUCache<string, Listing>({ max: 200 }));

function listingFor(services: Services, url: string, scopes: readonly Scope[]): Listing {
  const toolsets = url.includes('?') ? new URL(url, 'http://host').searchParams.getAll('toolsets').join() : '';
  const key = `${scopes} ${toolsets}`;
  let listing = listings(services).get(key);
  if (!listing) {
    listing = buildListing(services.catalog, toolsets, scopes);
    listings(services).set(key, listing);
  }
  return listing;
}

function challenge({ config }: Services, req: Request, res: Response, hadToken: boolean): void {
  const metadata = `${originAsDialled(config, req.headers.host)}/.well-known/oauth-protected-resource/mcp`;
  const error = hadToken ? 'error="invalid_token", ' : '';
  res.setHeader('www-authenticate', `Bearer ${error}resource_metadata="${metadata}", scope="${ALL_SCOPES.join(' ')}"`);
  const cause = hadToken ? 'The token is unknown, expired or revoked.' : 'No token was sent.';
  res.status(401).json({
    error: 'invalid_token',
    error_description: `${cause} Sign in through OAuth, or send "Authorization: Bearer TOKEN" with a token from ${config.PUBLIC_URL}/settings/tokens.`,
  });
}

function parseJson(bytes: Buffer): unknown {
  try {
    const text = utf8.decode(bytes);
    assertModestJson(text);
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof AppError) throw error;
    return NOT_JSON;
  }
}

/** Authenticates, limits and reads a request. Resolves to undefined when it has been refused. */
export async function admit(services: Services, req: Request, res: Response): Promise<Exchange | undefined> {
  const token = /^Bearer +(\S+)$/i.exec(req.headers.authorization ?? '')?.[1];
  const atFirst = token && (await verifyBearer(services, token));
  if (!atFirst) return void challenge(services, req, res, token !== undefined);
  const hasArrived = req.complete;

  const body = req.method === 'POST' ? parseJson(await readBody(req, MAX_BODY_BYTES)) : undefined;
  // A body can be held back for minutes, until after the token has been revoked.
  const principal = hasArrived ? atFirst : await verifyBearer(services, token);
  if (!principal) return void challenge(services, req, res, true);
  if (body === NOT_JSON) {
    const example = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}';
    return void sendRpcError(
      res,
      400,
      `The body is not JSON in UTF-8. Send a JSON-RPC message such as ${example}`,
      -32700,
    );
  }

  // Each message of a batch counts.
  for (let left = Array.isArray(body) ? Math.max(body.length, 1) : 1; left > 0; left--) {
    const wait = await requestLimiter(services)(principal.user.id);
    if (wait === 0) continue;
    res.setHeader('retry-after', wait);
    return void sendRpcError(res, 429, rateLimited(services, wait).explain());
  }

  const listing = listingFor(services, req.originalUrl, principal.scopes);
  return { req, res, token, body, caller: { services, principal, listing, requestId: res.locals.requestId } };
}
