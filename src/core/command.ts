import type { Services } from './services.ts';

export interface CommandInput {
  /** Arguments and options by name, in camel case. */
  values: Record<string, string | boolean | undefined>;
  /** What the `<file>` argument names. */
  file: Uint8Array;
}

/** An operator's command. With the embedded database and a server running, it runs inside that server. */
export interface OperatorCommand {
  /** Group and verb, such as `import tasks`. */
  name: `${string} ${string}`;
  description: string;
  /** In commander's spelling, such as `<file>`. */
  arguments?: readonly string[];
  options?: readonly { flags: string; description: string; required?: boolean }[];
  /** A file of src/cli reads its arguments, and may run it many times. */
  ownCommandLine?: boolean;
  /** Returns what to print on standard output. */
  run(input: CommandInput, services: Services): Promise<string>;
}
