import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { AppError } from '../../../core/errors.ts';
import type { Grant } from './store.ts';

/** Reads the `.credentials.json` or `.env` of google-tasks-mcp-server. */
export async function readCredentialsFile(bytes: Uint8Array): Promise<Grant> {
  // Node's own parseEnv loses the setting that follows a line of spaces.
  const [json, env] = await Promise.all([import('jsonc-parser'), import('dotenv')]);
  const text = legacyHookDecode(bytes);
  const entries = Object.entries({ ...env.parse(text), ...json.parse(text) });
  const [refreshToken, clientId, clientSecret] = ['refresh_token', 'client_id', 'client_secret'].map((name) => {
    const value = entries.find(([key]) => key.toLowerCase().replace(/^google_/, '') === name)?.[1];
    return typeof value === 'string' ? value.trim() : '';
  });
  if (refreshToken) return { refreshToken, client: clientId && clientSecret ? { clientId, clientSecret } : undefined };
  throw new AppError('invalid_credentials_file', 'No refresh token could be read from the file.', {
    fix: 'Give a .credentials.json that holds refresh_token, or a .env that holds REFRESH_TOKEN.',
  });
}
