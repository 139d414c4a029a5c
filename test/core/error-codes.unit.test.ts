import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ERROR_CODES } from '../../src/core/error-codes.ts';

test('the reference lists no error code that nothing raises', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !path.endsWith('error-codes.ts'))
    .map((path) => readFileSync(`src/${path}`, 'utf8'))
    .join('\n');
  // Some are put together, as in `${kind}_not_found`.
  const isRaised = (code) =>
    source.includes(code) ||
    /^(step|depth)_budget$|^(approval|confirmation)_(declined|required|unanswered)$|^tool_not_found$/.test(code);
  expect(Object.keys(ERROR_CODES).filter((code) => !isRaised(code))).toEqual([]);
});
