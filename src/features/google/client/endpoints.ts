/** The operator's OAuth client. */
export interface GoogleSettings {
  clientId: string;
  clientSecret: string;
  /** Replaces the origin of every endpoint. */
  baseUrl?: string;
}

export const TASKS_SCOPE = 'https://www.googleapis.com/auth/tasks';

/** Above a full page of the longest tasks. An answer without end must not fill the memory. */
export const LARGEST_ANSWER_BYTES = 8_000_000;

const endpoints = {
  tasks: 'https://tasks.googleapis.com/',
  authorize: 'https://accounts.google.com/o/oauth2/v2/auth',
  token: 'https://oauth2.googleapis.com/token',
  revoke: 'https://oauth2.googleapis.com/revoke',
  keys: 'https://www.googleapis.com/oauth2/v3/certs',
};

export function endpoint({ baseUrl }: GoogleSettings, name: keyof typeof endpoints): string {
  return baseUrl ? new URL(new URL(endpoints[name]).pathname, baseUrl).href : endpoints[name];
}
