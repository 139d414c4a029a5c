import type { Command } from 'commander';
import { z } from 'zod';
import { buildProgram } from '../src/cli/program.ts';
import { ERROR_CODES } from '../src/core/error-codes.ts';
import { buildCatalog } from '../src/core/feature.ts';
import { exactOutputSchema, type JsonSchema } from '../src/core/json-schema.ts';
import type { Operation } from '../src/core/operation.ts';
import { ALL_SCOPES } from '../src/core/scopes.ts';
import { buildListing, describeTool, toolsetNames } from '../src/mcp/listing.ts';
import { serverCard } from '../src/mcp/server-card.ts';
import { readConfig } from '../src/platform/config.ts';
import { packageInfo } from '../src/platform/package.ts';
import { settings } from '../src/platform/settings.ts';
import { allFeatures } from '../src/services.ts';

const catalog = buildCatalog(allFeatures, readConfig({ GOOGLE_CLIENT_ID: 'on', GOOGLE_CLIENT_SECRET: 'on' }));
const program = await buildProgram();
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

/** Each field, with the fields that it always holds in brackets. */
function fieldsOf({ properties = {} }: JsonSchema): string {
  const described = Object.entries(properties).map(([name, field]) => {
    const { required } = field.items ?? field.anyOf?.[0] ?? field;
    return required ? `${code(name)} (${required.join(', ')})` : code(name);
  });
  return described.join(', ');
}

function toolSection(operation: Operation): string {
  const inputSchema = describeTool(operation).inputSchema as JsonSchema;
  const rows = Object.entries(inputSchema.properties ?? {}).map(([name, schema]) => [
    code(name) + (inputSchema.required?.includes(name) ? ' (required)' : ''),
    typeOf(schema) + (schema.default === undefined ? '' : `; default ${code(JSON.stringify(schema.default))}`),
    String(schema.description ?? ''),
  ]);
  const facts = [
    `Scope: ${operation.scope ? code(operation.scope) : 'any'}.`,
    { read: 'Reads.', write: 'Writes.', destructive: 'Can delete or overwrite.' }[operation.effect],
    `Returns ${fieldsOf(exactOutputSchema(operation.output))}.`,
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

function commandRows(command: Command, path: string[] = []): string[][] {
  const words = [...path, command.name()];
  const values = command.registeredArguments.map((each) => {
    const name = each.name() + (each.variadic ? '...' : '');
    return each.required ? `<${name}>` : `[${name}]`;
  });
  const flags = command.options
    .filter(({ hidden }) => !hidden)
    .map(({ flags, mandatory }) => (mandatory ? flags : `[${flags}]`));
  // A group such as `token` only holds commands, and its description only names them.
  const own = path.length > 0 && command.description() !== command.commands.map((each) => each.name()).join(', ');
  return [
    ...(own ? [[code([...words, ...values, ...flags].join(' ')), command.description()]] : []),
    ...command.commands.flatMap((each) => commandRows(each, words)),
  ];
}

function settingsReference(): string {
  const rows = Object.entries(settings.shape).map(([name, schema]) => {
    const { description = '', unset = 'none' } = z.globalRegistry.get(schema) ?? {};
    const fallback = String(schema.parse(undefined) ?? '');
    return [code(name), fallback ? code(fallback) : String(unset), description];
  });
  return page(
    '# Settings and commands',
    NOTE,
    '## Settings',
    'Settings are environment variables. An empty one counts as unset, and lists are separated by commas.',
    table(['Setting', 'Default', 'Meaning'], rows),
    '## Commands',
    'Commands that need the database read the same settings as `minutehand serve`. Unless their line says otherwise, they work whether or not it is running. In a checkout, write `npx minutehand`. `--help` explains each option.',
    table(['Command', 'Does'], commandRows(program)),
  );
}

function errorReference(): string {
  return page(
    '# Error codes',
    NOTE,
    'Each failure has a stable code, and a message that names the cause and the way out. A tool gives the code in brackets after its text, an upload in `error`, and a failed run in `error.code`. The status is the one that a page or an upload answers with; a tool call that fails is still HTTP 200, with `isError`.',
    table(
      ['Code', 'Status', 'Meaning'],
      Object.entries(ERROR_CODES).map(([name, [status, meaning]]) => [code(name), String(status), meaning]),
    ),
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
        // The registry compares this text as it stands, and refuses one that another server has.
        url: 'https://{minutehand_host}/mcp',
        variables: { minutehand_host: { description: 'The host name of your Minutehand server', isRequired: true } },
      },
    ],
  };
}

export const generatedFiles: Record<string, string> = {
  'docs/tools.md': toolReference(),
  'docs/settings.md': settingsReference(),
  'docs/errors.md': errorReference(),
  'server-card.json': json(serverCard(catalog)),
  'server.json': json(registryEntry()),
};
