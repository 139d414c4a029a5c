import { AppError } from '../../core/errors.ts';
import type { Config } from '../../platform/config.ts';
import type { GoogleSettings } from './client/endpoints.ts';

export function googleIsOn(config: Config): boolean {
  return config.GOOGLE_CLIENT_ID !== undefined;
}

export function googleSettings(config: Config): GoogleSettings {
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: clientSecret, GOOGLE_BASE_URL: baseUrl } = config;
  if (clientId && clientSecret) return { clientId, clientSecret, baseUrl };
  throw new AppError('google_settings_not_found', 'Google is not set up on this server.', {
    fix: 'The operator turns it on by setting GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.',
  });
}
