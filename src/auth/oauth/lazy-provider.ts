import type Provider from 'oidc-provider';
import { perApp, type Services } from '../../core/services.ts';

const loading = perApp((): { provider?: Promise<Provider> } => ({}));

/** Loaded on the first OAuth request: checking a token does not need it, and it would slow the start. */
export function oauthProvider(services: Services): Promise<Provider> {
  const state = loading(services);
  state.provider ??= import('./provider.ts')
    .then(({ createProvider }) => createProvider(services.root))
    .catch((error) => {
      state.provider = undefined;
      throw error;
    });
  return state.provider;
}
