import type { TestApp, TestUser } from '../support/app.ts';

/** A feature's part in the test that one user can neither read nor change another's data. */
export interface Probe {
  /** Starts a stand-in that the feature needs, and gives the settings that point at it. */
  start?(): Promise<{ env: Record<string, string>; stop(): unknown }>;
  /**
   * Stores data as `owner`, with `marker` in its text. Returns what `stranger` then tries: for every operation
   * of the feature, those for pages too, arguments that would reach the owner's data if the owner sent them.
   */
  seed(given: { app: TestApp; owner: TestUser; stranger: TestUser; marker: string }): Promise<{
    calls: Record<string, object[]>;
    resources?: string[];
    prompts?: Record<string, Record<string, string>>;
    pages?: string[];
  }>;
}
