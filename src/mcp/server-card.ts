import type { Catalog } from '../core/feature.ts';
import { ALL_SCOPES } from '../core/scopes.ts';
import { buildListing } from './listing.ts';
import { listPrompts } from './prompts.ts';
import { listResources } from './resources.ts';
import { serverInfo } from './server.ts';

/** What a directory such as Smithery reads when it cannot sign in to scan the server. */
export function serverCard(catalog: Catalog): object {
  const listing = buildListing(catalog, '', ALL_SCOPES);
  return {
    serverInfo,
    authentication: { required: true, schemes: ['oauth2'] },
    tools: listing.tools,
    ...listResources(listing),
    ...listPrompts(listing),
  };
}
