import { Server } from '@modelcontextprotocol/server';
import { packageInfo } from '../platform/package.ts';
import { asCaller, callerOf } from './caller.ts';
import { complete, getPrompt, listPrompts } from './prompts.ts';
import { listResources, listResourceTemplates, readResource } from './resources.ts';
import { callTool, listTools } from './tools.ts';

export const serverInfo = { name: packageInfo.name, title: 'Minutehand', version: packageInfo.version };

const capabilities = { tools: { listChanged: true }, resources: { subscribe: true }, prompts: {}, completions: {} };

export const MODERN_VERSION = '2026-07-28';

/**
 * That revision has no handshake and keeps no state, so one server can take every user's requests. The SDK has no
 * public way to bind a lasting server to it, so its version is pinned and a test guards this field.
 */
class ModernServer extends Server {
  protected override _negotiatedProtocolVersion = MODERN_VERSION;
}

export function createModernServer(): Server {
  return withHandlers(new ModernServer(serverInfo, { capabilities, supportedProtocolVersions: [MODERN_VERSION] }));
}

/** The SDK's low-level server, which unlike `McpServer` costs nothing per tool to build. */
export function createServer(instructions?: string): Server {
  return withHandlers(new Server(serverInfo, { capabilities, instructions }));
}

function withHandlers(server: Server): Server {
  server.setRequestHandler('tools/list', (_message, request) => listTools(request));
  server.setRequestHandler('tools/call', (message, request) => callTool(server, message, request));
  server.setRequestHandler('resources/list', (_message, request) => listResources(callerOf(request).listing));
  server.setRequestHandler('resources/templates/list', (_message, request) =>
    listResourceTemplates(callerOf(request).listing),
  );
  server.setRequestHandler('resources/read', ({ params }, request) =>
    asCaller(request, (ctx, listing) => readResource(params.uri, ctx, listing)),
  );
  server.setRequestHandler('prompts/list', (_message, request) => listPrompts(callerOf(request).listing));
  server.setRequestHandler('prompts/get', (message, request) =>
    asCaller(request, (ctx, listing) => getPrompt(message, ctx, listing)),
  );
  server.setRequestHandler('completion/complete', (message, request) =>
    asCaller(request, (ctx, listing) => complete(message, ctx, listing)),
  );
  return server;
}
