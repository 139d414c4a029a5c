import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { buildCatalog } from '../../src/core/feature.ts';
import { ALL_SCOPES } from '../../src/core/scopes.ts';
import { buildListing } from '../../src/mcp/listing.ts';
import { readConfig } from '../../src/platform/config.ts';
import { allFeatures } from '../../src/services.ts';

const catalog = buildCatalog(allFeatures, readConfig({ GOOGLE_CLIENT_ID: 'on', GOOGLE_CLIENT_SECRET: 'on' }));
const { tools } = buildListing(catalog, '', ALL_SCOPES);

it.each(tools)('$name is listed as its snapshot says', async (tool) => {
  await expect(`${JSON.stringify(tool, null, 2)}\n`).toMatchFileSnapshot(`tools/${tool.name}.json`);
});

it('lists every tool that has a snapshot', () => {
  const listed = tools.map(({ name }) => `${name}.json`);
  expect(listed).toEqual(expect.arrayContaining(readdirSync(new URL('tools', import.meta.url))));
});
