// The servers that Minutehand is measured against. All use its compiled token look-up, cache included, and none logs,
// limits rates or checks Host and Origin. The two in this file also use its SQL, so only the way of serving differs.
import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { verifyBearer } from '../../dist/auth/bearer.js';
import { createContext } from '../../dist/core/context.js';
import { allowsSurface } from '../../dist/core/operation.js';
import { ALL_SCOPES } from '../../dist/core/scopes.js';
import { messageClassesOf } from '../../dist/http.js';
import { buildListing } from '../../dist/mcp/listing.js';
import { systemClock } from '../../dist/platform/clock.js';
import { readConfig } from '../../dist/platform/config.js';
import { createLog } from '../../dist/platform/log.js';
import { openServices } from '../../dist/services.js';
import { sessionRival } from './session-rival.mjs';

const config = readConfig(process.env);
const services = await openServices(config, await createLog('error'), systemClock, 'command');
const operations = services.catalog.operations.filter((operation) => allowsSurface(operation, 'mcp')).slice(0, 40);

async function run(operation, input, principal) {
  const output = await operation.run(input, createContext(services, principal, 'mcp'));
  return {
    content: [{ type: 'text', text: operation.text?.(output) ?? JSON.stringify(output) }],
    structuredContent: output,
  };
}

/** The SDK guide's pattern: an McpServer per request, here with its 40 tools' schemas built once. */
function sdkGuide() {
  const handle = toNodeHandler(
    createMcpHandler(({ authInfo }) => {
      const server = new McpServer({ name: 'baseline', version: '1' });
      for (const operation of operations) {
        const { description, input: inputSchema, output: outputSchema } = operation;
        server.registerTool(operation.name, { description, inputSchema, outputSchema }, (input) =>
          run(operation, input, authInfo.extra.principal),
        );
      }
      return server;
    }),
  );
  return (req, res) => handle(req, res, req.body);
}

/** No protocol at all: the least that an Express server could do for these requests. */
function floor() {
  const { tools } = buildListing(services.catalog, '', ALL_SCOPES);
  return async ({ body: { id, params }, auth }, res) => {
    const operation = services.catalog.findOperation(params.name);
    const result = operation
      ? await run(operation, operation.input.parse(params.arguments), auth.extra.principal)
      : { tools };
    res.json({ jsonrpc: '2.0', id, result });
  };
}

async function authenticate(req, res, next) {
  const token = req.headers.authorization?.slice('Bearer '.length) ?? '';
  const principal = await verifyBearer(services, token);
  if (!principal) return res.sendStatus(401);
  req.auth = { token, clientId: principal.client.id, scopes: principal.scopes, extra: { principal } };
  next();
}

const others = operations.filter(({ name }) => name !== 'add_task' && name !== 'list_tasks');
const RIVALS = { guide: sdkGuide, floor, sessions: () => sessionRival(config.DATABASE_URL, others) };

const app = express()
  .disable('etag')
  .disable('x-powered-by')
  .get('/healthz', (_req, res) => res.sendStatus(200))
  .post('/mcp', express.json(), authenticate, await RIVALS[process.env.RIVAL]());
// The floor is tuned as Minutehand is. The other two are stock.
createServer(process.env.RIVAL === 'floor' ? messageClassesOf(app) : {}, app).listen(config.PORT, config.HOST);
