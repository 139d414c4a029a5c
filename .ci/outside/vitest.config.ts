import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['.ci/outside/*.check.ts'], testTimeout: 180_000, hookTimeout: 120_000, fileParallelism: false },
});
