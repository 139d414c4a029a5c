import type { Services } from '../../core/services.ts';
import { MINUTE } from '../../platform/clock.ts';

const onThisComputer = (path: string): string[] => [`http://127.0.0.1${path}`, `http://localhost${path}`];

/** What these clients publish. They do not fall back to registering when a server cannot read it. */
const PUBLISHED = new Map<string, [name: string, redirects: string[]]>([
  ['https://claude.ai/oauth/mcp-oauth-client-metadata', ['Claude', ['https://claude.ai/api/mcp/auth_callback']]],
  ['https://claude.ai/oauth/claude-code-client-metadata', ['Claude Code', onThisComputer('/callback')]],
  ['https://chatgpt.com/oauth/client.json', ['ChatGPT', ['https://chatgpt.com/connector_platform_oauth_redirect']]],
  ['https://chatgpt.com/oauth/codex/client.json', ['Codex', onThisComputer('/callback')]],
  ['https://opencode.ai/oauth/opencode/client.json', ['opencode', onThisComputer('/callback')]],
  [
    'https://vscode.dev/oauth/client-metadata.json',
    ['Visual Studio Code', ['http://127.0.0.1:33418/', 'https://vscode.dev/redirect']],
  ],
]);

/** Codex also has a document for each server, such as https://chatgpt.com/oauth/codex/6MFBM1In3Ey-/client.json. */
const CODEX_FOR_ONE_SERVER = /^https:\/\/chatgpt\.com\/oauth\/codex\/(?<callbackId>[\w-]{1,64})\/client\.json$/;

/** Each is a public client, held to its redirect addresses and to PKCE. */
export function recalledDocument(clientId: string): object | undefined {
  const callbackId = CODEX_FOR_ONE_SERVER.exec(clientId)?.groups?.callbackId;
  const [name, redirects] = callbackId
    ? ['Codex', onThisComputer(`/callback/${callbackId}`)]
    : (PUBLISHED.get(clientId) ?? []);
  if (!name) return undefined;
  return { client_id: clientId, client_name: name, redirect_uris: redirects, token_endpoint_auth_method: 'none' };
}

/** Some publishers refuse cloud addresses with 403, and a network's filter may answer 200 with a page of its own. */
function isPublishersWord({ status, headers }: Response): boolean {
  return status === 200 ? !headers.get('content-type')?.includes('html') : status === 404 || status === 410;
}

/** The publisher's own word wins, also when it is that the client is gone. */
export async function fetchOrRecall(
  { outbound, log }: Services,
  url: string,
  options?: RequestInit,
): Promise<Response> {
  const recalled = recalledDocument(url);
  if (!recalled) return outbound.fetch(url, options);
  const response = await outbound.fetch(url, options).catch(() => undefined);
  if (response && isPublishersWord(response)) return response;
  await response?.body?.cancel();
  log.info({ client: url, status: response?.status }, "using the built-in copy of a client's metadata document");
  return Response.json(recalled, { headers: { 'cache-control': `max-age=${10 * MINUTE}` } });
}
