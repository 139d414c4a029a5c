import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { z } from 'zod';
import { settings } from './settings.ts';
import { StartupError } from './startup-error.ts';

export type Config = Readonly<z.output<typeof settings> & { PUBLIC_URL: string; DATA_DIR: string }>;
type Environment = Record<string, string | undefined>;

const NEEDED_TOGETHER = [
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['GOOGLE_CLIENT_SECRET', 'GOOGLE_CLIENT_ID'],
  ['SMTP_URL', 'SMTP_FROM'],
] as const;

export function readConfig(environment: Environment): Config {
  // Compose files pass an unset variable as an empty one.
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
  const parsed = settings.safeParse(given);
  const problems = new Set(parsed.error?.issues.map((issue) => `${String(issue.path[0])}: ${issue.message}`));
  for (const [present, missing] of NEEDED_TOGETHER) {
    if (given[present] && !given[missing]) problems.add(`${missing}: must be set when ${present} is`);
  }
  if (!parsed.success || problems.size > 0) throw new StartupError([...problems].join('\n'));
  return {
    ...parsed.data,
    PUBLIC_URL: parsed.data.PUBLIC_URL ?? new URL(`http://localhost:${parsed.data.PORT}`).origin,
    DATA_DIR: resolve(parsed.data.DATA_DIR ?? envPaths('minutehand', { suffix: '' }).data),
  };
}
