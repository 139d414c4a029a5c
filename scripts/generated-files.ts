import { z } from 'zod';
import { buildCatalog } from '../src/core/feature.ts';
import type { JsonSchema } from '../src/core/json-schema.ts';
import type { Operation } from '../src/core/operation.ts';
import { ALL_SCOPES } from '../src/core/scopes.ts';
import { buildListing, describeTool, toolsetNames } from '../src/mcp/listing.ts';
import { serverCard } from '../src/mcp/server-card.ts';
import { readConfig } from '../src/platform/config.ts';
import { packageInfo } from '../src/platform/package.ts';
import { settings } from '../src/platform/settings.ts';
import { allFeatures } from '../src/services.ts';

const catalog = buildCatalog(allFeatures, readConfig({ GOOGLE_CLIENT_ID: 'on', GOOGLE_CLIENT_SECRET: 'on' }));
const NOTE = 'Generated from the code by `npm run generate`.';

const code = (text: unknown): string => `\`${text}\``;
const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
const page = (...blocks: (string | false)[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;

function table(head: string[], rows: string[][]): string | false {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return rows.length > 0 && [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map(code).join(', ');
  return schema.items ? `list of ${typeOf(schema.items)}` : String(schema.type);
}

function toolSection(operation: Operation): string {
  const { inputSchema, outputSchema } = describeTool(operation) as Record<'inputSchema' | 'outputSchema', JsonSchema>;
  const rows = Object.entries(inputSchema.properties ?? {}).map(([name, schema]) => [
    code(name) + (inputSchema.required?.includes(name) ? ' (required)' : ''),
    typeOf(schema) + (schema.default === undefined ? '' : `; default ${code(JSON.stringify(schema.default))}`),
    String(schema.description ?? ''),
  ]);
  const facts = [
    `Scope: ${operation.scope ? code(operation.scope) : 'any'}.`,
    { read: 'Reads.', write: 'Writes.', destructive: 'Can delete or overwrite.' }[operation.effect],
    `Returns ${Object.keys(outputSchema.properties ?? {})
      .map(code)
      .join(', ')}.`,
    operation.aliases && `Also answers to ${operation.aliases.map(code).join(', ')}.`,
  ];
  return page(
    `### ${operation.name}`,
    operation.description,
    table(['Argument', 'Type', 'Meaning'], rows),
    facts.filter(Boolean).join(' '),
  ).trim();
}

function toolReference(): string {
  const all = buildListing(catalog, '', ALL_SCOPES);
  const sections = toolsetNames(catalog).flatMap((toolset) => [
    `## Toolset ${code(toolset)}`,
    ...buildListing(catalog, toolset, ALL_SCOPES).tools.map(({ name }) =>
      toolSection(catalog.findOperation(name) as Operation),
    ),
  ]);
  const bytes = Buffer.byteLength(JSON.stringify(all.tools)).toLocaleString('en');
  return page(
    '# Tools, resources and prompts',
    `${NOTE} With Google on, \`tools/list\` holds ${all.tools.length} tools in ${bytes} bytes. [Clients](clients.md) says how to narrow it.`,
    ...sections,
    '## Resources',
    table(
      ['URI', 'Holds'],
      all.resources.map(({ resource }) => [code(resource.uri), resource.description]),
    ),
    '## Prompts',
    table(
      ['Name', 'Arguments', 'Does'],
      all.prompts.map((prompt) => [
        code(prompt.name),
        (prompt.arguments ?? []).map(({ name }) => code(name)).join(', '),
        prompt.description,
      ]),
    ),
  );
}

function settingsReference(): string {
  const rows = Object.entries(settings.shape).map(([name, schema]) => {
    const { description = '', unset = 'none' } = z.globalRegistry.get(schema) ?? {};
    const fallback = String(schema.parse(undefined) ?? '');
    return [code(name), fallback ? code(fallback) : String(unset), description];
  });
  const commands = catalog.features
    .flatMap((feature) => feature.commands ?? [])
    .map(({ name, description, arguments: args = [], options = [] }) => [
      code(
        ['minutehand', name, ...args, ...options.map(({ flags, required }) => (required ? flags : `[${flags}]`))].join(
          ' ',
        ),
      ),
      description,
    ]);
  return page(
    '# Settings and commands',
    NOTE,
    '## Settings',
    'Settings are environment variables. An empty one counts as unset, and lists are separated by commas.',
    table(['Setting', 'Default', 'Meaning'], rows),
    '## Operator commands',
    'They read the same settings as `minutehand serve`, and work whether or not it is running. In a checkout, write `npx minutehand`. `--help` explains each option.',
    table(['Command', 'Does'], commands),
  );
}

function registryEntry(): object {
  return {
    $schema: 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json',
    name: 'io.github.minutehand/minutehand',
    title: 'Minutehand',
    description: packageInfo.description,
    version: packageInfo.version,
    remotes: [
      {
        type: 'streamable-http',
        url: 'https://{host}/mcp',
        variables: { host: { description: 'The host name of your Minutehand server', isRequired: true } },
      },
    ],
  };
}

export const generatedFiles: Record<string, string> = {
  'docs/tools.md': toolReference(),
  'docs/settings.md': settingsReference(),
  'server-card.json': json(serverCard(catalog)),
  'server.json': json(registryEntry()),
};
