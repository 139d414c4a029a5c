import type { Tool } from '@modelcontextprotocol/client';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { beforeAll, expect, it } from 'vitest';
import type { JsonSchema } from '../../src/core/json-schema.ts';
import { useApp } from '../support/app.ts';
import { type Data, rawRequest } from '../support/client.ts';

const app = useApp({ env: { GOOGLE_CLIENT_ID: 'id', GOOGLE_CLIENT_SECRET: 'secret' } });
let tools: Tool[];
let bytes: number;

beforeAll(async () => {
  const text = await (await rawRequest(app.url, (await app.newUser()).token, 'tools/list')).text();
  bytes = Buffer.byteLength(text);
  tools = JSON.parse(text).result.tools;
});

function* schemasIn(schema: JsonSchema): Generator<JsonSchema> {
  yield schema;
  for (const inner of [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : [])])
    yield* schemasIn(inner);
}

it('fits in 50 tools and 50,000 bytes with every feature on', () => {
  expect(tools.length).toBeLessThanOrEqual(50);
  expect(bytes).toBeLessThanOrEqual(50_000);
});

it('is the same in both eras, and in the server card', async () => {
  for (const era of ['legacy', 'modern'] as const)
    expect((await (await app.newUser({ era })).client.listTools()).tools).toEqual(tools);
  expect(((await (await fetch(`${app.url}/.well-known/mcp/server-card.json`)).json()) as Data).tools).toEqual(tools);
});

it('has names that every client takes, and safety hints', () => {
  for (const { name, description, annotations } of tools) {
    expect(name).toMatch(/^[a-z][a-z0-9_-]{0,39}$/);
    expect(description, name).toBeTruthy();
    expect(Object.keys(annotations ?? {}), name).toEqual([
      'readOnlyHint',
      'destructiveHint',
      'idempotentHint',
      'openWorldHint',
    ]);
  }
});

it('has input schemas that every model API takes', () => {
  const portable = [
    'type',
    'description',
    'properties',
    'required',
    'items',
    'enum',
    'default',
    'minimum',
    'maximum',
    'minLength',
    'maxLength',
    'minItems',
    'maxItems',
  ];
  for (const { name, inputSchema } of tools) {
    expect(inputSchema.type, name).toBe('object');
    for (const schema of schemasIn(inputSchema as JsonSchema)) {
      expect(typeof schema.type, name).toBe('string');
      expect(portable, name).toEqual(expect.arrayContaining(Object.keys(schema)));
    }
  }
});

it('has output schemas in the current dialect, open to new fields', () => {
  const ajv = new Ajv2020({ allowUnionTypes: true });
  for (const { name, outputSchema } of tools) {
    expect(outputSchema?.type, name).toBe('object');
    expect(JSON.stringify(outputSchema), name).not.toMatch(/"\$schema"|"additionalProperties":false/);
    ajv.compile(outputSchema as object);
  }
});

it('lists nothing that only a person may do', () => {
  const personOnly = /token|channel|connection|command|approv|password|invite/;
  expect(tools.map((tool) => tool.name).filter((name) => personOnly.test(name))).toEqual([]);
});
