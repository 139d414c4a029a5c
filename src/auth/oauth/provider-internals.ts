// What oidc-provider does not document. It is pinned, and the tests in test/auth meet each of these.
import { Readable } from 'node:stream';
import type { Request } from 'express';
import type { errors } from 'oidc-provider';

/** The refusal is then shown on our page, and not sent to the client's address. */
export function keepFromClient(error: errors.OIDCProviderError): void {
  error.allow_redirect = false;
}

export const isReplayedRefreshToken = (error: errors.OIDCProviderError): boolean =>
  error.error_detail === 'refresh token already used';

/** Whether a refusal says that the client's metadata document could not be read. */
export const isUnreadDocument = (description = ''): boolean => description.includes('fetch failed');

/** The same request with another body. The provider reads the body itself, and complains of a parsed one. */
export function withBody(req: Request, body: string): Request {
  const headers = { ...req.headers, 'content-length': String(Buffer.byteLength(body)) };
  const { method, url, socket, httpVersionMajor } = req;
  return Object.assign(Readable.from([Buffer.from(body)]), {
    headers,
    method,
    url,
    socket,
    httpVersionMajor,
  }) as unknown as Request;
}
