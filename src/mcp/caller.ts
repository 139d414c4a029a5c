import { type AuthInfo, ProtocolError, ProtocolErrorCode, type ServerContext } from '@modelcontextprotocol/server';
import { type Context, createContext, type Principal } from '../core/context.ts';
import { asAppError, INTERNAL_ERROR } from '../core/invoke.ts';
import type { Services } from '../core/services.ts';
import type { Listing } from './listing.ts';
import { whileAllowed } from './open-calls.ts';

/** What the HTTP layer has learned about one request. A session outlives tokens, so handlers read it per request. */
export interface Caller {
  services: Services;
  principal: Principal;
  listing: Listing;
  requestId: string;
}

export function toAuthInfo(caller: Caller): AuthInfo {
  return { token: '', clientId: caller.principal.client.id, scopes: [], extra: { caller } };
}

export function fromAuthInfo(authInfo: AuthInfo | undefined): Caller {
  return authInfo?.extra?.caller as Caller;
}

export function callerOf(request: ServerContext): Caller {
  return fromAuthInfo(request.http?.authInfo);
}

/** Runs a handler other than a tool's, whose failures are protocol errors. */
export async function asCaller<Result>(
  request: ServerContext,
  work: (ctx: Context, listing: Listing) => Promise<Result>,
): Promise<Result> {
  const { services, principal, listing, requestId } = callerOf(request);
  try {
    return await whileAllowed({ services, principal, mayWaitOutside: true }, request.mcpReq.signal, (signal) =>
      work(createContext(services, principal, 'mcp', { requestId, signal }), listing),
    );
  } catch (error) {
    if (error instanceof ProtocolError) throw error;
    const failure = asAppError(error, services.log, requestId);
    const code = failure.code === INTERNAL_ERROR ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams;
    throw new ProtocolError(code, failure.explain(), { code: failure.code });
  }
}
