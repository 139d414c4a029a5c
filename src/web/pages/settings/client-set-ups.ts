import { LOOPBACK_HOSTS, mcpUrl } from '../../../auth/resource.ts';
import type { Config } from '../../../platform/config.ts';

const NAME = 'minutehand';

export interface SetUp {
  client: string;
  /** Where it runs, in a few words. */
  kind: string;
  steps: string;
  text: string;
  /** A link that opens the client and offers to add the server. */
  install?: string;
  /** It connects from its maker's servers. */
  needsPublicUrl?: boolean;
}

const asJson = (value: unknown): string => JSON.stringify(value, null, 2);

export function isPublic({ PUBLIC_URL }: Config): boolean {
  const { protocol, hostname } = new URL(PUBLIC_URL);
  return protocol === 'https:' && !LOOPBACK_HOSTS.includes(hostname);
}

/** Listing tools works whatever the token's scopes are. */
export function curlCommand(config: Config, token: string, request: object = { method: 'tools/list' }): string {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, ...request });
  return `curl '${mcpUrl(config)}' \\\n  -H 'Authorization: Bearer ${token}' \\\n  -d '${body}'`;
}

export function clientSetUps(config: Config): SetUp[] {
  const url = mcpUrl(config);
  // mcp-remote refuses plain HTTP to any other host unless it is told.
  const allowHttp = /^http:\/\/(?!(localhost|127\.0\.0\.1)[:/])/.test(url) ? ['--allow-http'] : [];
  const cursorConfig = encodeURIComponent(Buffer.from(JSON.stringify({ url })).toString('base64'));
  return [
    {
      client: 'Claude',
      kind: 'Web, desktop and mobile',
      steps: 'Open Customize, then Connectors, and choose Add custom connector. Paste this URL, then press Connect.',
      text: url,
      needsPublicUrl: true,
    },
    {
      client: 'Claude Code',
      kind: 'Terminal',
      steps: 'Run this, then type /mcp in Claude Code to sign in.',
      text: `claude mcp add --transport http --scope user ${NAME} ${url}`,
    },
    {
      client: 'ChatGPT',
      kind: 'Web',
      steps:
        'In Settings, under Apps, turn on developer mode and create an app. Newer versions call this Add custom MCP server, under Plugins. Paste this URL and choose OAuth.',
      text: url,
      needsPublicUrl: true,
    },
    {
      client: 'Cursor',
      kind: 'Editor',
      steps: 'Use the button, or put this in ~/.cursor/mcp.json.',
      text: asJson({ mcpServers: { [NAME]: { url } } }),
      install: `cursor://anysphere.cursor-deeplink/mcp/install?name=${NAME}&config=${cursorConfig}`,
    },
    {
      client: 'VS Code',
      kind: 'Editor',
      steps: 'Use the button, or put this in .vscode/mcp.json.',
      text: asJson({ servers: { [NAME]: { type: 'http', url } } }),
      install: `vscode:mcp/install?${encodeURIComponent(JSON.stringify({ name: NAME, type: 'http', url }))}`,
    },
    {
      client: 'Codex',
      kind: 'Terminal and editor',
      steps: 'Add the server. If no browser opens, the second command signs in.',
      text: `codex mcp add ${NAME} --url ${url}\ncodex mcp login ${NAME}`,
    },
    {
      client: 'opencode',
      kind: 'Terminal',
      steps: 'The first command adds the server, and the second signs in.',
      text: `opencode mcp add ${NAME} --url ${url}\nopencode mcp auth ${NAME}`,
    },
    {
      client: 'Gemini CLI',
      kind: 'Terminal',
      steps: `Run this, then type /mcp auth ${NAME} in Gemini CLI to sign in.`,
      text: `gemini mcp add --transport http --scope user ${NAME} ${url}`,
    },
    {
      client: 'mcp-remote',
      kind: 'Any client that starts local servers',
      steps: "Put this in the client's configuration, such as claude_desktop_config.json. It needs Node.js.",
      text: asJson({ mcpServers: { [NAME]: { command: 'npx', args: ['-y', 'mcp-remote', url, ...allowHttp] } } }),
    },
    {
      client: 'curl',
      kind: 'Scripts',
      steps: 'Create a token under Settings, Tokens, and put it in place of YOUR_TOKEN.',
      text: curlCommand(config, 'YOUR_TOKEN', {
        method: 'tools/call',
        params: { name: 'add_task', arguments: { title: 'Try Minutehand', due: 'today' } },
      }),
    },
  ];
}
