// The two servers that Minutehand is measured against. Both use its compiled token look-up, cache included, and
// its SQL, so that only the way of serving differs. Neither logs, limits rates or checks Host and Origin.
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { verifyBearer } from '../../dist/auth/bearer.js';
import { createContext } from '../../dist/core/context.js';
import { allowsSurface } from '../../dist/core/operation.js';
import { ALL_SCOPES } from '../../dist/core/scopes.js';
import { buildListing } from '../../dist/mcp/listing.js';
import { systemClock } from '../../dist/platform/clock.js';
import { readConfig } from '../../dist/platform/config.js';
import { createLog } from '../../dist/platform/log.js';
import { openServices } from '../../dist/services.js';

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

express()
  .disable('etag')
  .get('/healthz', (_req, res) => res.sendStatus(200))
  .post('/mcp', express.json(), authenticate, process.env.RIVAL === 'floor' ? floor() : sdkGuide())
  .listen(config.PORT, config.HOST);
