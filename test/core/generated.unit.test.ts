import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { generatedFiles } from '../../scripts/generated-files.ts';

it.each(Object.keys(generatedFiles))('%s is what `npm run generate` writes', (path) => {
  expect(readFileSync(path, 'utf8')).toBe(generatedFiles[path]);
});
