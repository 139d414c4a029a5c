import { median } from '../median.ts';

/** Prints the figures, and makes the script fail for each promise that is false. */
export function report(title: string, figures: Record<string, unknown>, promises: Record<string, boolean>): void {
  console.log(`\n${title}`);
  for (const [name, value] of Object.entries(figures)) console.log(`  ${name.padEnd(44)}${value}`);
  for (const [promise, kept] of Object.entries(promises)) {
    console.log(`  ${kept ? 'kept  ' : 'BROKEN'} ${promise}`);
    if (!kept) process.exitCode = 1;
  }
}

export function spread(seconds: (number | undefined)[]): string {
  const all = seconds.map((value) => value ?? Number.POSITIVE_INFINITY);
  return `median ${median(all).toFixed(1)}, worst ${Math.max(...all).toFixed(1)}`;
}
