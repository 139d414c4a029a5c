import { createInterface } from 'node:readline';

/** Asks on stderr, since stdout is for the trace. Undefined when the input ends without an answer. */
export async function askYesOrNo(question: string, signal?: AbortSignal): Promise<boolean | undefined> {
  process.stderr.write(`${question} [y/N]: `);
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  try {
    for await (const line of lines) return /^y(es)?$/i.test(line.trim());
    process.stderr.write('\n');
    return undefined;
  } finally {
    lines.close();
  }
}
