import type { Account } from './account.ts';
import { Refusal } from './errors.ts';
import { newId } from './list.ts';

export const TASKS_SCOPE = 'https://www.googleapis.com/auth/tasks';
export const client = { id: 'stand-in.apps.googleusercontent.com', secret: 'stand-in-secret' };

export interface Grant {
  account: Account;
  scopes: string[];
  clientId: string;
}

/** Every token that the stand-in has issued and not yet cancelled. */
export class Grants {
  readonly clients = new Map([[client.id, client.secret]]);
  readonly refreshTokens = new Map<string, Grant>();
  readonly accessTokens = new Map<string, Grant & { expires: number }>();

  constructor(private readonly now: () => number) {}

  /** A refresh token, as an earlier consent would have left it. */
  refreshToken(account: Account, scopes = [TASKS_SCOPE], clientId = client.id) {
    const token = `1//${newId()}`;
    this.refreshTokens.set(token, { account, scopes, clientId });
    account.authorized = true;
    return token;
  }

  accessToken(grant: Grant) {
    const token = `ya29.${newId()}`;
    this.accessTokens.set(token, { ...grant, expires: this.now() + 3_599_000 });
    return { access_token: token, expires_in: 3599, scope: grant.scopes.join(' '), token_type: 'Bearer' };
  }

  /** Cancels everything that the account granted, as Google does. */
  revoke(account: Account) {
    account.authorized = false;
    for (const tokens of [this.refreshTokens, this.accessTokens]) {
      for (const [token, grant] of tokens) if (grant.account === account) tokens.delete(token);
    }
  }

  authenticate(header = '') {
    const grant = this.accessTokens.get(header.replace('Bearer ', ''));
    if (!grant || grant.expires <= this.now()) throw new Refusal(401, 'authError', 'Invalid Credentials');
    if (!grant.scopes.includes(TASKS_SCOPE))
      throw new Refusal(403, 'insufficientPermissions', 'Insufficient Permission');
    return grant.account;
  }
}
