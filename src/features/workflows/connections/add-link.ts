import type { Context } from '../../../core/context.ts';
import { CONNECTIONS_PATH } from '../links.ts';

const binding = ({ user }: Context): string => `connection-link:${user.id}`;

/** The page that adds this server. Its query may hold a key, and errors are not encrypted, so the query is. */
export async function addLink(ctx: Context, url: string): Promise<string> {
  const { origin, pathname, search } = new URL(url);
  const query = new URLSearchParams({ url: origin + pathname });
  if (search) query.set('query', await ctx.secrets.encrypt(binding(ctx), search));
  return `${ctx.config.PUBLIC_URL}${CONNECTIONS_PATH}?${query}`;
}

/** The server's whole URL, from that link. */
export async function urlToAdd(
  ctx: Context,
  { url, query }: Record<string, string | undefined>,
): Promise<string | undefined> {
  return url && query ? url + (await ctx.secrets.decrypt(binding(ctx), query).catch(() => '')) : url;
}
