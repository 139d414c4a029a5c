import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { useGoogle } from './support.ts';

useGoogle();

test("Google's libraries load after the start, before any call needs them", async () => {
  const { cache, resolve } = createRequire(import.meta.url);
  for (const library of ['@googleapis/tasks', 'google-auth-library'])
    await expect.poll(() => resolve(library) in cache).toBe(true);
});
