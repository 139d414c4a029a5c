// The strongest rival: the SDK's own McpServer, kept for each session and answering in JSON, over a table of its
// own with the least SQL that these calls need. It checks no output, logs nothing and limits nothing.
import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import pg from 'pg';
import { z } from 'zod';

const COLUMNS = 'id, title, priority, status, due, created_at';
const ADD = {
  name: 'add',
  text: `insert into rival_tasks (user_id, title, priority) values ($1, $2, $3) returning ${COLUMNS}`,
};
const LIST = { name: 'list', text: `select ${COLUMNS} from rival_tasks where user_id = $1 order by id limit 50` };

const resultOf = (data) => ({ content: [{ type: 'text', text: JSON.stringify(data) }], structuredContent: data });

export async function sessionRival(connectionString, otherOperations) {
  const pool = new pg.Pool({ connectionString });
  await pool.query(`create table rival_tasks (
    user_id uuid, id serial, title text not null, priority text not null, status text not null default 'pending',
    due timestamptz, created_at timestamptz not null default now(), primary key (user_id, id))`);
  const transports = new Map();

  async function openSession(userId) {
    const server = new McpServer({ name: 'rival', version: '1' });
    const inputSchema = z.object({ title: z.string(), priority: z.string().default('medium') });
    server.registerTool('add_task', { inputSchema }, async ({ title, priority }) =>
      resultOf({ task: (await pool.query(ADD, [userId, title, priority])).rows[0] }),
    );
    server.registerTool('list_tasks', { inputSchema: z.object({}) }, async () =>
      resultOf({ tasks: (await pool.query(LIST, [userId])).rows }),
    );
    // Only listed, never called.
    for (const { name, description, input, output } of otherOperations)
      server.registerTool(name, { description, inputSchema: input, outputSchema: output }, () => resultOf({}));
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: true,
      onsessioninitialized: (id) => transports.set(id, transport),
    });
    await server.connect(transport);
    return transport;
  }

  return async (req, res) => {
    const transport =
      transports.get(req.headers['mcp-session-id']) ?? (await openSession(req.auth.extra.principal.user.id));
    await transport.handleRequest(req, res, req.body);
  };
}
