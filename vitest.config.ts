import { defineConfig } from 'vitest/config';

const UNIT = 'test/**/*.unit.test.ts';

export default defineConfig({
  test: {
    // One more than the cores of a small machine, since tests also wait for jobs and processes.
    maxWorkers: 3,
    testTimeout: 90_000,
    hookTimeout: 120_000,
    // Jobs and signals take as long as the machine makes them; the default is one second.
    expect: { poll: { timeout: 60_000 } },
    // The files share their imports, which cost more than most of their tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      // No build, database or browser.
      { extends: true, test: { name: 'unit', include: [UNIT] } },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['test/**/*.test.ts'],
          exclude: [UNIT],
          globalSetup: ['test/support/global-setup.ts'],
        },
      },
    ],
  },
});
