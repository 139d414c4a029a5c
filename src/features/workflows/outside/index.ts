export { type OAuthRecord, type OAuthStore, storedOAuthProvider } from './oauth.ts';
export type { ModelAccess } from './options.ts';
export { createOutside, type Outside } from './outside.ts';
export { MODEL_PROVIDERS } from './providers/index.ts';
