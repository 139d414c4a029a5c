import { createHash } from 'node:crypto';
import type { CodeChallengeMethod, OAuth2Client } from 'google-auth-library';
import { z } from 'zod';
import { endpoint, type GoogleSettings, LARGEST_ANSWER_BYTES, TASKS_SCOPE } from './endpoints.ts';
import { oauthFailure, readAnswer } from './failures.ts';

/** No exchange with Google's OAuth endpoints takes longer, the library's retries included. */
export const OAUTH_TIMEOUT_MS = 10_000;

export interface Tokens {
  accessToken: string;
  lifetimeMs: number;
  /** What was granted, which may be less than what was asked for. Unknown if Google named no scopes. */
  tasksGranted?: boolean;
  refreshToken?: string;
  idToken?: string;
}

/** One visit to Google's consent page. */
export interface ConsentVisit {
  redirectUri: string;
  state: string;
  nonce: string;
  codeVerifier: string;
}

const tokenAnswer = z.object({
  access_token: z.string().min(1),
  expiry_date: z.number().optional(),
  scope: z.string().optional(),
  refresh_token: z.string().optional(),
  id_token: z.string().optional(),
});

export async function consentUrl(settings: GoogleSettings, visit: ConsentVisit, tasks: boolean): Promise<string> {
  return (await oauthClient(settings)).generateAuthUrl({
    redirect_uri: visit.redirectUri,
    state: visit.state,
    nonce: visit.nonce,
    code_challenge_method: 'S256' as CodeChallengeMethod,
    code_challenge: createHash('sha256').update(visit.codeVerifier).digest('base64url'),
    // Without `consent`, only an account's first visit yields a refresh token.
    ...(tasks
      ? { scope: ['openid', 'email', TASKS_SCOPE], access_type: 'offline', prompt: 'consent select_account' }
      : { scope: ['openid', 'email'], prompt: 'select_account' }),
  });
}

export async function exchangeCode(settings: GoogleSettings, visit: ConsentVisit, code: string): Promise<Tokens> {
  const client = await oauthClient(settings);
  const { tokens } = await safely(
    client.getToken({ code, codeVerifier: visit.codeVerifier, redirect_uri: visit.redirectUri }),
  );
  return readTokens(tokens);
}

export async function refreshTokens(settings: GoogleSettings, refreshToken: string): Promise<Tokens> {
  const client = await oauthClient(settings);
  client.setCredentials({ refresh_token: refreshToken });
  return readTokens((await safely(client.refreshAccessToken())).credentials);
}

/** Cancels everything that the account has granted to this Cloud project. */
export async function revokeGrant(settings: GoogleSettings, token: string): Promise<void> {
  const { transporter } = await oauthClient(settings);
  // The library's own revokeToken puts the token in the address, where proxies log it.
  await safely(
    transporter.request({
      url: endpoint(settings, 'revoke'),
      method: 'POST',
      data: new URLSearchParams({ token }),
      // 400 means that it was dead already.
      validateStatus: (status) => status === 200 || status === 400,
    }),
  );
}

async function oauthClient(settings: GoogleSettings): Promise<OAuth2Client> {
  const { OAuth2Client } = await import('google-auth-library');
  return new OAuth2Client({
    clientId: settings.clientId,
    clientSecret: settings.clientSecret,
    endpoints: { oauth2AuthBaseUrl: endpoint(settings, 'authorize'), oauth2TokenUrl: endpoint(settings, 'token') },
    transporterOptions: { signal: AbortSignal.timeout(OAUTH_TIMEOUT_MS), maxContentLength: LARGEST_ANSWER_BYTES },
    // Its interceptors can be made to log token answers.
    useAuthRequestParameters: false,
  });
}

function safely<Result>(request: Promise<Result>): Promise<Result> {
  return request.catch((error) => Promise.reject(oauthFailure(error)));
}

function readTokens(data: unknown): Tokens {
  const answer = readAnswer(tokenAnswer, data);
  return {
    accessToken: answer.access_token,
    lifetimeMs: answer.expiry_date ? answer.expiry_date - Date.now() : 3_600_000,
    tasksGranted: answer.scope?.split(' ').includes(TASKS_SCOPE),
    refreshToken: answer.refresh_token,
    idToken: answer.id_token,
  };
}
