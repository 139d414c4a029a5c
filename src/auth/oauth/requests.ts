import { ALL_SCOPES, knownScopes } from '../../core/scopes.ts';
import type { Config } from '../../platform/config.ts';
import { mcpUrl, namesOurResource } from '../resource.ts';

/** Another server's resource is left as it is, for the provider to refuse. */
export function normaliseResource(config: Config, params: URLSearchParams): void {
  const resources = params.getAll('resource').filter(Boolean);
  if (resources.every((resource) => namesOurResource(config, resource))) params.set('resource', mcpUrl(config));
}

/** A request that names none of our scopes asks for all of them, and the person narrows it. */
export function normaliseScope(params: URLSearchParams): void {
  const asked = params.get('scope')?.split(/[ ,]+/) ?? [];
  const ours = knownScopes(asked);
  params.set(
    'scope',
    [...asked.filter((scope) => scope === 'openid'), ...(ours.length > 0 ? ours : ALL_SCOPES)].join(' '),
  );
}
