import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Command, Computer } from './computer.ts';

const KEY = 'no-real-key';

export interface Agent {
  name: string;
  /** Points it at the stand-in for its model, with telemetry and updates off. */
  setUp(computer: Computer, modelUrl: string): void;
  /** The commands of docs/clients.md. */
  connect(mcpUrl: string, token: string): Command[];
  turn(prompt: string): string[];
}

export const claude: Agent = {
  name: 'claude',
  setUp({ env, write, cwd }, modelUrl) {
    write('.claude.json', {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [KEY] },
      projects: { [cwd]: { hasTrustDialogAccepted: true } },
    });
    Object.assign(env, {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      // Else the model would have to search for a tool before calling it.
      ENABLE_TOOL_SEARCH: 'false',
    });
  },
  connect: (url) => [
    ['claude', 'mcp', 'add', '--transport', 'http', '--scope', 'user', 'minutehand', url],
    { inTerminal: 'claude mcp login minutehand' },
  ],
  turn: (prompt) => ['claude', '-p', prompt, '--allowedTools', 'mcp__minutehand'],
};

export const codex: Agent = {
  name: 'codex',
  setUp({ write, cwd }, modelUrl) {
    const settings = [
      'model = "stand-in"',
      'model_provider = "stand-in"',
      'check_for_update_on_startup = false',
      'mcp_oauth_credentials_store = "file"',
      'analytics.enabled = false',
      'feedback.enabled = false',
      'otel.metrics_exporter = "none"',
      `model_providers.stand-in = { name = "Stand-in", base_url = "${modelUrl}/v1" }`,
      `projects."${cwd}".trust_level = "trusted"`,
    ];
    write('.codex/config.toml', `${settings.join('\n')}\n`);
  },
  connect: (url) => [['codex', 'mcp', 'add', 'minutehand', '--url', url]],
  turn: (prompt) => ['codex', 'exec', '--skip-git-repo-check', prompt],
};

export const opencode: Agent = {
  name: 'opencode',
  setUp({ env, write }, modelUrl) {
    Object.assign(env, {
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_PURE: '1',
    });
    write('.config/opencode/opencode.json', {
      autoupdate: false,
      share: 'disabled',
      model: 'anthropic/stand-in',
      provider: { anthropic: { options: { baseURL: `${modelUrl}/v1`, apiKey: KEY }, models: { 'stand-in': {} } } },
    });
  },
  connect: (url) => [
    ['opencode', 'mcp', 'add', 'minutehand', '--url', url],
    ['opencode', 'mcp', 'auth', 'minutehand'],
  ],
  turn: (prompt) => ['opencode', 'run', prompt],
};

export const gemini: Agent = {
  name: 'gemini',
  setUp({ env, write, cwd }, modelUrl) {
    Object.assign(env, { GOOGLE_GEMINI_BASE_URL: modelUrl, GEMINI_API_KEY: KEY });
    write('.gemini/trustedFolders.json', { [cwd]: 'TRUST_FOLDER' });
    write('.gemini/settings.json', {
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      security: { auth: { selectedType: 'gemini-api-key' } },
    });
  },
  // It signs in only from its interactive screen.
  connect: (url, token) => [
    [
      'gemini',
      'mcp',
      'add',
      '--transport',
      'http',
      '--scope',
      'user',
      '--trust',
      'minutehand',
      url,
      '--header',
      `Authorization: Bearer ${token}`,
    ],
  ],
  turn: (prompt) => ['gemini', '--model', 'gemini-2.5-flash', '-p', prompt],
};

/** What a person does under /hooks: Codex skips a hook until its hash is in the settings. */
export async function trustCodexHooks({ env, cwd, home }: Computer) {
  const server = spawn('codex', ['app-server'], { env, cwd, stdio: ['pipe', 'pipe', 'ignore'], timeout: 60_000 });
  const send = (message: object) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'check', version: '1' } } });
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === 1) send({ id: 2, method: 'hooks/list', params: { cwds: [cwd] } });
    if (id !== 2) continue;
    for (const { key, currentHash } of result.data[0].hooks)
      appendFileSync(join(home, '.codex/config.toml'), `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`);
    server.stdin.end();
  }
}
