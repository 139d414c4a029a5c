import type { IncomingMessage, ServerResponse } from 'node:http';
import { and, eq } from 'drizzle-orm';
import type { Interaction } from 'oidc-provider';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { knownScopes, type Scope } from '../../core/scopes.ts';
import type { Services } from '../../core/services.ts';
import { mcpUrl } from '../resource.ts';
import { oauthRecords } from '../schema.ts';
import { narrowClient } from './grants.ts';
import { oauthProvider } from './lazy-provider.ts';

const MAX_NAME_LENGTH = 80;

/** A client's request for access, as the consent page shows it. */
export interface ConsentRequest {
  interaction: Interaction;
  clientId: string;
  /** The client's own claim. */
  clientName: string;
  /** The site that publishes the client's metadata document, which is proof of who it is. */
  publisher: string | undefined;
  redirectUri: URL;
  scopes: Scope[];
}

/** Found through a cookie that only the browser which began the sign-in has. */
export async function findConsentRequest(
  services: Services,
  req: IncomingMessage,
  res: ServerResponse,
): Promise<ConsentRequest> {
  const provider = await oauthProvider(services);
  const interaction = await provider.interactionDetails(req, res).catch((error) => {
    if (error.name !== 'SessionNotFound') throw error;
    throw new AppError('sign_in_expired', 'This sign-in has expired, is finished, or began in another browser.', {
      fix: 'Start again from your client.',
    });
  });
  const {
    client_id: clientId,
    redirect_uri: redirect,
    scope,
  } = interaction.params as Record<string, string> & { client_id: string };
  const redirectUri = new URL(redirect ?? '');
  // Control and direction characters could disguise one name as another.
  const claimed = (await provider.Client.find(clientId))?.clientName?.replace(/\p{C}/gu, '').trim();
  return {
    interaction,
    clientId,
    clientName: [...(claimed || redirectUri.host || 'Unnamed client')].slice(0, MAX_NAME_LENGTH).join(''),
    publisher: URL.parse(clientId)?.host,
    redirectUri,
    scopes: knownScopes(scope?.split(' ') ?? []),
  };
}

/**
 * Remembers the person's choice while they go through Google. `approver` is their user id, or before they have
 * signed in, the id of their browser: the provider's cookie alone could be planted by a neighbouring subdomain.
 */
export async function recordApproval(
  { interaction }: ConsentRequest,
  approved: Scope[],
  approver: string,
): Promise<void> {
  interaction.result = { approved, approver };
  await interaction.persist();
}

/** Returns where to send the browser, or undefined when neither this user nor this browser has approved. */
export async function grantApproved(
  ctx: Context,
  request: ConsentRequest,
  browserId: string,
): Promise<string | undefined> {
  const userId = ctx.user.id;
  const { interaction, clientId, clientName } = request;
  const { approved, approver } = (interaction.result ?? {}) as { approved?: Scope[]; approver?: string };
  if (!approved || (approver !== userId && approver !== browserId)) return undefined;
  const [resource, scope] = [mcpUrl(ctx.config), approved.join(' ')];
  const refused = request.scopes.filter((asked) => !approved.includes(asked)).join(' ');
  const grant = new (await oauthProvider(ctx)).Grant({ accountId: userId, clientId });
  grant.addOIDCScope(`openid ${scope}`);
  grant.addResourceScope(resource, scope);
  if (refused) {
    grant.rejectOIDCScope(refused);
    grant.rejectResourceScope(resource, refused);
  }
  const grantId = await grant.save();
  await ctx.db
    .update(oauthRecords)
    .set({ clientName, scope })
    .where(and(eq(oauthRecords.grantId, grantId), eq(oauthRecords.kind, 'Grant')));
  // A new password ends this session before the grants, so it either finds this one or stops it here.
  await ctx.holdAccess?.(ctx);
  await narrowClient(ctx, userId, { clientId, name: clientName, scopes: approved });
  interaction.result = { login: { accountId: userId, remember: false }, consent: { grantId } };
  await interaction.persist();
  return interaction.returnTo;
}

/** Returns where to send the browser. */
export async function deny({ interaction }: ConsentRequest): Promise<string> {
  interaction.result = { error: 'access_denied', error_description: 'The person declined.' };
  await interaction.persist();
  return interaction.returnTo;
}
