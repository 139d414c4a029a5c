import type { Config } from '../platform/config.ts';

export const LOOPBACK_HOSTS: readonly string[] = ['localhost', '127.0.0.1', '[::1]'];

/** The audience of every access token. */
export function mcpUrl(config: Config): string {
  return `${config.PUBLIC_URL}/mcp`;
}

/** The public origin, and on loopback its other spellings, since people type both localhost and 127.0.0.1. */
function ownOrigins(config: Config): string[] {
  const { protocol, hostname, port } = new URL(config.PUBLIC_URL);
  if (!LOOPBACK_HOSTS.includes(hostname)) return [config.PUBLIC_URL];
  return LOOPBACK_HOSTS.map((host) => new URL(`${protocol}//${host}:${port}`).origin);
}

/** Clients check that the metadata names the origin that they dialled. */
export function originAsDialled(config: Config, host: string | undefined): string {
  return ownOrigins(config).find((origin) => new URL(origin).host === host) ?? config.PUBLIC_URL;
}

/** Clients add or drop the path, a slash or a query when they name the resource. */
export function namesOurResource(config: Config, resource: string): boolean {
  const url = URL.parse(resource);
  return url !== null && ownOrigins(config).includes(url.origin) && /^\/(mcp\/?)?$/.test(url.pathname);
}
