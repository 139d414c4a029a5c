import { parseEnv } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { AppError } from '../../../core/errors.ts';
import type { Grant } from './store.ts';

function unreadable(cause: string): AppError {
  return new AppError('invalid_credentials_file', cause, {
    fix: 'Give a .credentials.json that holds refresh_token, or a .env that holds REFRESH_TOKEN.',
  });
}

function readJson(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message would quote the token.
    throw unreadable('The file starts like JSON, but is not valid JSON.');
  }
}

/** Reads the `.credentials.json` or `.env` of google-tasks-mcp-server. */
export function readCredentialsFile(bytes: Uint8Array): Grant {
  const text = legacyHookDecode(bytes).trim();
  const entries = Object.entries(text.startsWith('{') ? readJson(text) : parseEnv(text));
  const [refreshToken, clientId, clientSecret] = ['refresh_token', 'client_id', 'client_secret'].map((name) => {
    const value = entries.find(([key]) => key.toLowerCase().replace(/^google_/, '') === name)?.[1];
    return typeof value === 'string' ? value.trim() : '';
  });
  if (!refreshToken) throw unreadable('The file holds no refresh token.');
  return { refreshToken, client: clientId && clientSecret ? { clientId, clientSecret } : undefined };
}
