import { addInvitation } from '../auth/invitations.ts';
import { ensureOwner, isUnclaimedOwner, START_UP_TOKEN } from '../auth/owner.ts';
import { createPersonalToken } from '../auth/personal-tokens.ts';
import { mcpUrl } from '../auth/resource.ts';
import { ALL_SCOPES } from '../core/scopes.ts';
import type { Services } from '../core/services.ts';

const FIRST_TOKEN_DAYS = 1;

/** What a start prints on standard output. The link is offered until the owner has an account; the token only once. */
export async function welcome(services: Services): Promise<string> {
  const { config } = services;
  const { owner, created } = await ensureOwner(services);
  const parts = [
    `Minutehand is running.\n\n  MCP URL   ${mcpUrl(config)}\n  Pages     ${config.PUBLIC_URL}\n  Database  ${config.DATABASE_URL ? 'Postgres server' : `embedded, in ${config.DATA_DIR}`}`,
  ];
  if (isUnclaimedOwner(owner)) {
    parts.push(`Set up the owner's account with this one-time link:\n\n  ${await addInvitation(services, owner.id)}`);
  }
  if (created) {
    const token = await createPersonalToken(services, owner.id, {
      name: START_UP_TOKEN,
      scopes: ALL_SCOPES,
      days: FIRST_TOKEN_DAYS,
    });
    const call = {
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'add_task', arguments: { title: 'Try Minutehand' } },
    };
    parts.push(
      `Or try it now, as the owner, with a token that lasts a day, or until the account is set up:\n\n  curl ${mcpUrl(config)} -H 'Authorization: Bearer ${token}' -d '${JSON.stringify(call)}'`,
    );
  }
  return `\n${parts.join('\n\n')}\n`;
}
