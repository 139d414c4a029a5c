import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The absolute path of a file shipped with the package. Works from `src/` and from `dist/`. */
export function packageFile(relativePath: string): string {
  return fileURLToPath(new URL(`../../${relativePath}`, import.meta.url));
}

export const packageInfo: { name: string; version: string; description: string } = JSON.parse(
  readFileSync(packageFile('package.json'), 'utf8'),
);
