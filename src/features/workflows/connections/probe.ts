import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { createOutside } from '../outside/index.ts';
import { fetchForSignIn } from './oauth.ts';

/** Where a server's OAuth metadata is, and which scope it wants, as far as it says. */
interface Challenge {
  resourceMetadataUrl?: URL;
  scope?: string;
}

/** Connects without a credential. Undefined when the server needs no sign-in. */
export async function askWhatItNeeds(ctx: Context, url: string): Promise<Challenge | undefined> {
  const { discoverOAuthProtectedResourceMetadata, extractWWWAuthenticateParams } = await import(
    '@modelcontextprotocol/client'
  );
  const send = fetchForSignIn(ctx);
  let refusal: Response | undefined;
  const outside = createOutside({
    modelAccess: () => undefined,
    async fetch(input, init): Promise<Response> {
      const response = await send(input, init);
      if (response.status === 401 || response.status === 403) refusal ??= response;
      return response;
    },
  });
  const { host } = new URL(url);
  const failure = await outside.connect({ id: host, name: host, url, headers: {} }).catch((error: AppError) => error);
  await outside.close();
  if (refusal && failure) {
    const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(refusal);
    return { resourceMetadataUrl, scope };
  }
  if (failure?.code === 'redirect_refused') throw failure;
  if (failure) {
    throw new AppError('mcp_error', `No MCP server answered at this address on ${host}.`, {
      fix: 'Check the URL, which often ends in /mcp, and that the server is running.',
    });
  }
  // Some servers greet anyone, and ask for a sign-in only when a tool is called.
  return discoverOAuthProtectedResourceMetadata(url, {}, send).then(
    () => ({}),
    () => undefined,
  );
}
